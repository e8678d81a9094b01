//! The solutions in the folder, the latest first.

use std::cmp::Reverse;

use judge_bank::builtin;
use judge_history::{History, Progress};
use judge_report::{history, tr, words};
use maud::{Markup, html};

use super::{Page, Section, bank};
use crate::desk::{MOST_FILES, Solution, Subject};
use crate::past::Past;
use crate::trouble::Result;
use crate::views::{self, Tone, notice};
use crate::visit::Visit;

pub fn page(visit: &Visit, past: &Past) -> Result<Page> {
    let (found, progress) = (visit.app.desk.scan(), past.ask(History::progress));
    let mut solutions: Vec<_> = found.iter().collect();
    solutions.sort_by_key(|solution| (solution.subject.is_err(), Reverse(solution.modified)));
    let content = html! {
        p.lead { code { (visit.app.desk.root().display()) } }
        @if progress.0.is_empty() && solutions.iter().any(|solution| solution.subject.is_ok()) {
            (notice(Tone::Plain, visit.pick(
                "이미 푼 문제가 있다면 이 폴더에서 `judge verify --record`를 실행해 제출 기록으로 가져오세요.",
                "If some of these are solved, `judge verify --record` in this folder takes them into your history.",
            )))
        }
        @if solutions.len() == MOST_FILES {
            (notice(Tone::Doubtful, &tr!(
                visit.locale,
                "처음 {MOST_FILES}개만 보입니다. `judge serve`에 더 작은 폴더를 지정하세요.",
                "Only the first {MOST_FILES} are listed. Give `judge serve` a smaller folder."
            )))
        }
        .card {
            @if solutions.is_empty() {
                (views::empty(
                    visit.pick("이 폴더에는 아직 풀이가 없습니다", "This folder has no solution yet"),
                    visit.pick(
                        "문제를 열고 코드를 쓰면 여기에 파일로 저장됩니다. 다른 편집기로 고쳐도 됩니다.",
                        "Open a problem and type: it is saved here as a file, which any editor may change.",
                    ),
                ))
            } @else {
                table.list {
                    thead { tr {
                        th.state { (visit.pick("상태", "State")) }
                        th { (visit.pick("문제", "Problem")) }
                        th { (visit.pick("파일", "File")) }
                        th.number { (visit.pick("수정한 날짜", "Changed")) }
                    } }
                    tbody { @for solution in solutions { (row(visit, solution, &progress)) } }
                }
            }
        }
    };
    Ok(Page::of(Section::Files, visit, content))
}

fn row(
    visit: &Visit,
    Solution { name, modified, subject, .. }: &Solution,
    progress: &Progress,
) -> Markup {
    let standing = match subject {
        Ok((Subject::BuiltIn(id), _)) => {
            builtin::by_id(id).and_then(|problem| progress.of(problem))
        }
        _ => None,
    };
    html! {
        tr {
            td.state { (bank::state(visit, standing)) }
            @match subject {
                Ok((subject, title)) => td.title {
                    a.whole-row href=(visit.url("/problem", &[subject.field(), ("file", name)])) { (title) }
                },
                Err(reason) => td.aside { (views::prose(words::unmatched(*reason, visit.locale))) },
            }
            td.path { (name) }
            td.number.aside { @if let Some(time) = modified { (history::time((*time).into())) } }
        }
    }
}
