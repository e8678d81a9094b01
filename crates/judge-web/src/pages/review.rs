//! An exam that has ended, with all that was held back.

use judge_history::exam::{Answer, Sitting};
use judge_history::now;
use judge_report::{exam, history, tr};
use maud::{Markup, html};
use serde::Deserialize;

use super::{Page, Section, bank};
use crate::past::Past;
use crate::trouble::{Result, Trouble};
use crate::views::results::Results;
use crate::views::{self, markdown, status};
use crate::visit::Visit;

#[derive(Deserialize)]
struct Choice {
    id: i64,
}

pub fn page(visit: &Visit, past: &Past) -> Result<Page> {
    let Choice { id } = visit.query()?;
    let sitting = past.ask(|it| it.exam(id)?.map(|exam| it.sitting(exam)).transpose());
    let sitting = sitting.ok_or_else(Trouble::not_found)?;
    if sitting.exam.time_left(now()).is_some() {
        return super::exam::page(visit, past);
    }
    if !sitting.exam.is_reviewed {
        past.ask(|it| it.mark_reviewed(&sitting.exam));
    }
    let title = tr!(visit.locale, "모의고사 {id} 결과", "Review of exam {id}");
    let (started, taken) =
        (history::time(sitting.exam.started_at), exam::clock(sitting.exam.time_taken()));
    // A problem that was failed may be in the next exam too.
    let is_to_study = |answer: &Answer| !answer.is_solved() && !past.holds_back(answer.problem.id);
    let main = html! {
        main #main .sheet {
            header.heading { h1 { (title) } span.score { b { (exam::total(&sitting, visit.locale)) } } }
            p.lead { (tr!(visit.locale, "{started} 시작 · 걸린 시간 {taken}", "Began {started} · took {taken}")) }
            (answers(visit, &sitting, true))
            @for (number, answer) in (1..).zip(&sitting.answers).filter(|(_, answer)| is_to_study(answer)) {
                section.card.padded.study {
                    h2 { (number) ". " (answer.problem.title) }
                    @if let Some(hint) = exam::hint(answer.problem, visit.locale) {
                        .hint.prose { (markdown::render(&hint)) }
                    }
                    @if let Some(transcript) = past.ask(|it| it.transcript_of(answer)) {
                        (Results::past(visit, Some(answer.problem.id), false).transcript(&transcript))
                    }
                }
            }
        }
    };
    Ok(Page { title, section: Section::Exam, main })
}

pub fn answers(visit: &Visit, Sitting { exam, answers }: &Sitting, is_review: bool) -> Markup {
    html! {
        .card { table.list {
            thead { tr {
                th.state {}
                th { (visit.pick("문제", "Problem")) }
                th { (visit.pick("레벨", "Level")) }
                @if is_review { th { (visit.pick("유형", "Topics")) } }
                th { (visit.pick("결과", "Verdict")) }
                th.number { (visit.pick("제출", "Tries")) }
                th.number { (visit.pick("제출 시각", "At")) }
            } }
            tbody {
                @for (number, answer) in (1..).zip(answers) {
                    tr {
                        td.state.aside { (number) }
                        td.title { (bank::link(visit, answer.problem)) }
                        td { (views::level(answer.problem.level)) @if answer.problem.is_sql() { " " span.tag { "SQL" } } }
                        @if is_review { td { (views::topic_links(visit, answer.problem.topics)) } }
                        td {
                            @if let Some(best) = &answer.best {
                                a.above href=(visit.url_of("/submission", best.id)) { (status::verdict(visit, best.verdict, Some(best.score))) }
                            } @else {
                                span.aside { (visit.pick("제출 안 함", "not submitted")) }
                            }
                        }
                        td.number { (answer.attempts) }
                        td.number.aside { (exam::answered_after(answer, exam)) }
                    }
                }
            }
        } }
    }
}
