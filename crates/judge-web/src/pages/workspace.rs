//! The right side of a problem's page: the editor, the results and the buttons.

use judge_engine::starter;
use judge_run::language;
use maud::{Markup, html};

use super::problem::tab_list;
use crate::past::Past;
use crate::task::Task;
use crate::trouble::Result;
use crate::views::{icon, own_cases, results};
use crate::visit::Visit;

pub fn draw(visit: &Visit, past: &Past, task: &Task) -> Result<Markup> {
    let (text, version) = match visit.app.desk.read(&task.file)? {
        Some(file) => (file.text, file.version),
        None => (starter(&task.problem, task.language, &task.path)?, String::new()),
    };
    let (status, results) = results::of_text(visit, past, task, &text).unzip();
    let tabs = [
        ("results", visit.pick("실행 결과", "Results")),
        ("cases", visit.pick("내 케이스", "My cases")),
    ];
    Ok(html! {
        section #workspace .workspace data-file=(task.file) data-version=(version)
            data-folder=(visit.app.desk.root().display())
            data-address=(task.url(visit, "/problem", ("file", &task.file)))
            data-judging[visit.app.runs.awaited(&task.subject).is_some()]
            data-offline=(visit.pick(
                "judge serve에 연결할 수 없습니다. 다시 시작한 뒤 새 주소를 여세요. 쓰던 코드는 브라우저가 보관합니다",
                "Cannot reach judge serve. Start it again, and open its new address. The browser keeps your text",
            )) {
            (toolbar(visit, task))
            (file_notices(visit))
            // A parser drops the first line break in a text area.
            .editor { textarea #source wrap="off" spellcheck="false" autocomplete="off" autocapitalize="off"
                data-language=(task.language.name) aria-label=(visit.pick("풀이 코드", "Your solution"))
                aria-describedby="editor-keys" { "\n" (text) } }
            (divider(visit, "horizontal"))
            .outcome {
                header {
                    (tab_list(tabs.into_iter()))
                    #status role="status" data-busy=(visit.pick("준비 중", "Building")) {
                        (status.unwrap_or_default())
                    }
                }
                #results .panel role="tabpanel" tabindex="0" aria-labelledby="results-tab" {
                    (results.unwrap_or_else(|| invitation(visit)))
                }
                #cases .panel role="tabpanel" aria-labelledby="cases-tab" hidden {
                    (own_cases::panel(visit, task))
                }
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

fn invitation(visit: &Visit) -> Markup {
    let text = visit.pick(
        "코드 실행은 예제와 내 케이스를, 제출은 모든 케이스를 채점합니다.",
        "Run tries the examples and your cases. Submit scores every case.",
    );
    html! { p.invitation.aside { (text) } }
}

fn toolbar(visit: &Visit, task: &Task) -> Markup {
    let Task { problem, subject, .. } = task;
    let (desk, url) = (&visit.app.desk, |field| task.url(visit, "/problem", field));
    let mut others = desk.begun(problem, subject);
    others.retain(|other| other.name != task.file);
    let fresh = desk.fresh_name(problem, task.language);
    html! {
        header.toolbar {
            select #file data-go autocomplete="off" disabled[others.is_empty()]
                aria-label=(visit.pick("파일", "File")) title=(task.path.display()) {
                option selected { (task.file) }
                @for other in &others { option value=(url(("file", &other.name))) { (other.name) } }
            }
            span #saved .aside
                data-saving=(visit.pick("저장 중", "Saving"))
                data-saved=(visit.pick("저장됨", "Saved"))
                data-unsaved=(visit.pick("저장 안 됨", "Not saved"))
                data-missing=(visit.pick("파일이 없어졌습니다. 입력하면 다시 만듭니다", "The file is gone; typing makes it again")) {}
            @if fresh != task.file {
                a.button href=(url(("file", &fresh)))
                    title=(visit.pick("지금 파일은 그대로 두고 새 파일에서 시작합니다", "Start in a new file, and keep this one")) {
                    (visit.pick("새로 풀기", "Start afresh"))
                }
            }
            select #language data-go autocomplete="off" aria-label=(visit.pick("언어", "Language")) {
                @for language in language::ALL.iter().filter(|it| it.suits(&problem.signature)) {
                    option value=(url(("lang", language.name))) data-language=(language.name)
                        selected[language.name == task.language.name] { (language.title) }
                }
            }
        }
    }
}

/// A script shows the one that applies.
fn file_notices(visit: &Visit) -> Markup {
    let close = html! { button.small type="button" { (visit.pick("닫기", "Close")) } };
    html! {
        .file-notices {
            p #save-trouble .notice.bad role="alert" hidden {}
            #changed .notice.plain role="status" hidden {
                span {
                    (visit.pick("다른 편집기에서 바꾼 내용을 불러왔습니다.", "Another editor changed this file, and its text is now shown."))
                }
                button #restore .small type="button" {
                    (visit.pick("내가 쓰던 코드를 사본으로 열기", "Open my earlier text as a copy"))
                }
                (close)
            }
            #conflict .notice.doubtful role="alert" hidden {
                span { (visit.pick(
                    "다른 편집기에서 파일을 바꿔서, 여기서 쓰던 코드는 사본에 저장합니다. 둘 다 그대로 남아 있습니다.",
                    "Another editor changed the file, so your text now goes into a copy. Both are kept.",
                )) }
                a #original { (visit.pick("원래 파일 열기", "Open the original")) }
                (close)
                details {
                    summary { (visit.pick("차이 보기 (− 원래 파일, + 사본)", "The difference (− original, + copy)")) }
                    #conflict-changes {}
                }
            }
        }
    }
}

fn buttons(visit: &Visit) -> Markup {
    html! {
        footer {
            span #editor-keys .aside {
                kbd { "Esc" } " " kbd { "Tab" } " " (visit.pick("편집기에서 나가기", "leaves the editor"))
            }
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
