//! An exam that has ended, with all that was held back.

use judge_history::exam::Sitting;
use judge_history::now;
use judge_report::{exam, history, tr};
use maud::{Markup, html};

use super::{Page, Section, bank};
use crate::desk::Subject;
use crate::past::Past;
use crate::trouble::{Result, Trouble};
use crate::views::results::{Results, Whereabouts};
use crate::views::{self, markdown, status};
use crate::visit::{Numbered, Visit};

pub fn page(visit: &Visit, past: &Past) -> Result<Page> {
    let Numbered { id } = visit.query()?;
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
    let is_judging = (sitting.exam.problems())
        .any(|problem| visit.app.runs.is_judging(&Subject::BuiltIn(problem.id)));
    let main = html! {
        main #main .sheet {
            header.heading { h1 { (title) } span.score { b { (exam::total(&sitting, visit.locale)) } } }
            p.lead { (tr!(visit.locale, "{started} 시작 · 걸린 시간 {taken}", "Began {started} · took {taken}")) }
            @if is_judging {
                p data-reload { (status::busy(visit.pick(
                    "마지막 제출을 아직 살펴보는 중입니다",
                    "The last submission is still being examined",
                ))) }
            }
            (answers(visit, &sitting, true))
            @for (number, answer) in sitting.to_study() {
                section.card.padded.study {
                    h2 { (number) ". " (answer.problem.title) }
                    @if let Some(hint) = exam::hint(answer.problem, visit.locale) {
                        .hint.prose { (markdown::render(&hint)) }
                    }
                    @let transcript = past.ask(|history| history.transcript_of(answer));
                    @if let Some((best, transcript)) = answer.best.as_ref().zip(transcript) {
                        (Results::past(visit, best, Whereabouts::Submission(best.id), false).transcript(&transcript))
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
                th.number { (visit.pick("경과 시간", "After")) }
            } }
            tbody {
                @for (number, answer) in (1..).zip(answers) {
                    tr {
                        td.state.aside { (number) }
                        td.title { (bank::link(visit, answer.problem)) }
                        td {
                            (views::level(answer.problem.level)) @if answer.problem.is_sql() {
                                " " span.tag { "SQL" }
                            }
                        }
                        @if is_review { td { (views::topic_links(visit, answer.topics())) } }
                        td {
                            @if let Some(best) = &answer.best {
                                a.above href=(visit.url_of("/submission", best.id)) {
                                    (status::verdict(visit, best.verdict, Some(best.score)))
                                }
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
