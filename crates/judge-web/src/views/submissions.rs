//! Lists of past submissions.

use judge_history::{Selection, Submission};
use judge_model::problem::Problem;
use judge_report::history;
use judge_run::Language;
use maud::{Markup, html};

use super::{empty, status};
use crate::past::Past;
use crate::visit::Visit;

pub const PAGE: u32 = 50;

/// The latest to one problem.
pub fn of_problem(visit: &Visit, past: &Past, problem: &Problem) -> Markup {
    let latest =
        past.ask(|it| it.submissions(Selection { most: Some(PAGE), ..Selection::of(problem) }));
    if latest.is_empty() {
        return none_yet(visit);
    }
    table(visit, &latest, Some(problem))
}

pub fn none_yet(visit: &Visit) -> Markup {
    empty(
        visit.pick("아직 제출한 풀이가 없습니다", "Nothing is submitted yet"),
        visit.pick(
            "여기서 제출한 것과 `judge submit`으로 제출한 것이 모두 남습니다.",
            "What you submit here and with `judge submit` is kept alike.",
        ),
    )
}

/// With a `problem`, they are all to that one.
pub fn table(visit: &Visit, submissions: &[Submission], problem: Option<&Problem>) -> Markup {
    html! {
        table.list {
            thead { tr {
                th { (visit.pick("제출", "Submission")) }
                @if problem.is_none() { th { (visit.pick("문제", "Problem")) } }
                th { (visit.pick("언어", "Language")) }
                th { (visit.pick("결과", "Verdict")) }
                th.number { (visit.pick("점수", "Score")) }
            } }
            tbody {
                @for (past, is_outdated) in submissions.iter().zip(history::outdated(submissions, problem)) {
                    tr {
                        td.when {
                            a.whole-row href=(visit.url_of("/submission", past.id)) { (history::time(past.at)) }
                            @if is_outdated {
                                small.aside { (history::changed_cases(visit.locale)) }
                            }
                        }
                        @if problem.is_none() {
                            td.title {
                                (past.title) @if past.exam.is_some() {
                                    " " span.tag { (visit.pick("모의고사", "Exam")) }
                                }
                            }
                        }
                        td { (language(past)) }
                        td { (status::verdict(visit, past.verdict, None)) }
                        td.number { (format!("{:.1}", past.score)) }
                    }
                }
            }
        }
    }
}

pub fn language(submission: &Submission) -> &str {
    Language::named(&submission.language).map_or(&submission.language, |language| language.title)
}
