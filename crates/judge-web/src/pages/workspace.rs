//! The right side of a problem's page: the editor, the results and the buttons.

use std::path::Path;

use judge_engine::starter;
use judge_run::Language;
use maud::{Markup, html};

use super::problem::tab_list;
use crate::task::{self, Task};
use crate::trouble::Result;
use crate::views::{icon, own_cases};
use crate::visit::Visit;

pub fn draw(visit: &Visit, task: &Task) -> Result<Markup> {
    let (text, version) = match visit.app.desk.read(&task.file)? {
        Some(file) => (file.text, file.version),
        None => (starter(&task.problem, task.language, &task.path)?, String::new()),
    };
    let tabs = [
        ("results", visit.pick("실행 결과", "Results")),
        ("cases", visit.pick("내 케이스", "My cases")),
    ];
    Ok(html! {
        section #workspace .workspace data-file=(task.file) data-version=(version)
            data-folder=(visit.app.desk.root().display()) data-address=(task.url(visit, "/problem", ("file", &task.file)))
            data-offline=(visit.pick(
                "judge serve에 연결할 수 없습니다. 다시 시작한 뒤 새 주소를 여세요",
                "Cannot reach judge serve. Start it again, and open its new address",
            )) {
            (toolbar(visit, task))
            (file_notices(visit))
            // A parser drops the first line break in a text area.
            .editor { textarea #source wrap="off" spellcheck="false" autocomplete="off" autocapitalize="off"
                data-language=(task.language.name) aria-label=(visit.pick("풀이 코드", "Your solution"))
                aria-describedby="editor-keys" { "\n" (text) } }
            (divider(visit, "horizontal"))
            .outcome {
                header { (tab_list(tabs.into_iter())) #status role="status" data-busy=(visit.pick("준비 중", "Building")) {} }
                #results .panel role="tabpanel" tabindex="0" aria-labelledby="results-tab" {
                    p.aside { (visit.pick(
                        "코드 실행은 예제와 내 케이스를, 제출은 모든 케이스를 채점하고 틀린 이유를 찾습니다.",
                        "Run tries the examples and your cases. Submit scores every case, and looks for why one fails.",
                    )) }
                }
                #cases .panel role="tabpanel" aria-labelledby="cases-tab" hidden { (own_cases::panel(visit, task)) }
            }
            (buttons(visit))
        }
    })
}

/// It can be dragged, or moved with the arrow keys.
pub fn divider(visit: &Visit, orientation: &str) -> Markup {
    html! {
        .divider role="separator" tabindex="0" aria-orientation=(orientation)
            aria-label=(visit.pick("창 크기 조절", "Resize the panes")) {}
    }
}

fn toolbar(visit: &Visit, task: &Task) -> Markup {
    let is_alike = |file: &String| {
        Language::of_file(Path::new(file)).is_some_and(|it| it.name == task.language.name)
    };
    let mut others = task::files(visit, &task.problem, &task.subject);
    others.retain(|file| is_alike(file) && *file != task.file);
    html! {
        header.toolbar {
            select #file aria-label=(visit.pick("파일", "File")) title=(task.path.display()) disabled[others.is_empty()] {
                option selected { (task.file) }
                @for file in others { option value=(task.url(visit, "/problem", ("file", &file))) { (file) } }
            }
            span #saved .aside data-saving=(visit.pick("저장 중", "Saving")) data-saved=(visit.pick("저장됨", "Saved"))
                data-unsaved=(visit.pick("저장 안 됨", "Not saved")) {}
            select #language aria-label=(visit.pick("언어", "Language")) {
                @for language in task::languages(&task.problem) {
                    option value=(task.url(visit, "/problem", ("lang", language.name))) data-name=(language.name)
                        selected[language.name == task.language.name] { (language.title) }
                }
            }
        }
    }
}

/// A script shows the one that applies.
fn file_notices(visit: &Visit) -> Markup {
    let close = html! { button.small type="button" data-close { (visit.pick("닫기", "Close")) } };
    html! {
        .file-notices {
            p #save-trouble .notice.bad role="alert" hidden {}
            #changed .notice.plain role="status" hidden {
                span { (visit.pick("다른 편집기에서 바꾼 내용을 불러왔습니다.", "Another editor changed this file, and its text is now shown.")) }
                button #restore .small type="button" { (visit.pick("내가 쓰던 코드를 사본으로 열기", "Open my earlier text as a copy")) }
                (close)
            }
            #conflict .notice.doubtful role="alert" hidden {
                span { (visit.pick(
                    "다른 편집기에서 파일을 바꿔서, 여기서 쓰던 코드는 사본에 저장합니다. 둘 다 그대로 남아 있습니다.",
                    "Another editor changed the file, so your text now goes into a copy. Both are kept.",
                )) }
                a #original { (visit.pick("원래 파일 열기", "Open the original")) }
                (close)
                details { summary { (visit.pick("차이 보기 (− 원래 파일, + 사본)", "The difference (− original, + copy)")) } #conflict-changes {} }
            }
        }
    }
}

fn buttons(visit: &Visit) -> Markup {
    html! {
        footer {
            span #editor-keys .aside { kbd { "Esc" } " " kbd { "Tab" } " " (visit.pick("편집기에서 나가기", "leaves the editor")) }
            button #stop type="button" hidden { (icon("M4.5 4.5h7v7h-7z")) (visit.pick("중단", "Stop")) }
            button #run type="button" aria-keyshortcuts="Control+Enter" {
                (icon("M5 3.5v9l7-4.5z")) (visit.pick("코드 실행", "Run")) kbd aria-hidden="true" { "Ctrl ↵" }
            }
            button #submit .primary type="button" aria-keyshortcuts="Control+Shift+Enter" {
                (visit.pick("제출 후 채점하기", "Submit")) kbd aria-hidden="true" { "Ctrl ⇧ ↵" }
            }
        }
    }
}
