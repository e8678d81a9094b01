//! The running exam; or the form that starts one, and those that are past.

use judge_bank::builtin::Entry;
use judge_history::exam::{Exam, Paper, Sitting};
use judge_report::{exam, history, topics};
use maud::{Markup, html};

use super::{Page, Section, frame, review};
use crate::past::Past;
use crate::trouble::Result;
use crate::visit::Visit;

const PAST_EXAMS: u32 = 20;

pub fn page(visit: &Visit, past: &Past) -> Result<Page> {
    let content = match &past.sitting {
        Some(sitting) => running(visit, sitting),
        None => html! {
            p.lead { (visit.pick(
                "아직 풀지 않은 문제로 시간을 재고 봅니다. 힌트와 틀린 이유는 끝난 뒤에 한꺼번에 보여 줍니다.",
                "A timed set of problems that you have not solved. Hints and findings wait until it ends.",
            )) }
            .columns { (form(visit)) aside { (earlier(visit, past)) } }
        },
    };
    Ok(Page::of(Section::Exam, visit, content))
}

fn running(visit: &Visit, sitting: &Sitting) -> Markup {
    let question =
        visit.pick("시험을 끝낼까요? 되돌릴 수 없습니다.", "Hand it in? This cannot be undone.");
    html! {
        section.card.padded.sitting {
            div {
                span.aside { (visit.pick("남은 시간", "Time left")) }
                a.big href=(visit.url_of("/review", sitting.exam.id)) tabindex="-1" {
                    (frame::countdown(&sitting.exam))
                }
            }
            p.aside { (exam::total(sitting, visit.locale)) br; (visit.pick(
                "창을 닫거나 judge를 다시 시작해도 시간은 계속 흐릅니다.",
                "The clock runs on if you close this window or restart the judge.",
            )) }
            form method="post" action=(visit.url("/exam/end", &[])) data-confirm=(question) {
                button.primary { (visit.pick("시험 끝내기", "Hand it in")) }
            }
        }
        (review::answers(visit, sitting, false))
    }
}

fn form(visit: &Visit) -> Markup {
    let choice = |name: &str, value: &str, text: &str, is_checked: bool| {
        html! { label.choice { input type="checkbox" name=(name) value=(value) checked[is_checked]; (text) } }
    };
    html! {
        form.card.padded.paper method="post" action=(visit.url("/exam/start", &[])) {
            fieldset {
                legend { (visit.pick("레벨", "Levels")) }
                @for level in 0..=Entry::TOP_LEVEL {
                    (choice("level", &level.to_string(), &format!("Lv. {level}"), Paper::LEVELS.contains(&level)))
                }
            }
            fieldset {
                legend {
                    (visit.pick("유형", "Topics")) " " span.aside {
                        (visit.pick("고르지 않으면 SQL을 뺀 전체", "none chosen means all but SQL"))
                    }
                }
                @for (topic, name) in topics::menu(visit.locale) { (choice("topic", topic, name, false)) }
            }
            .numbers {
                label { (visit.pick("문제 수", "Problems"))
                    input type="number" name="count" required min="1" max=(Paper::MOST_PROBLEMS) value=(Paper::COUNT); }
                label { (visit.pick("시간(분)", "Minutes"))
                    input type="number" name="minutes" required min="1" max=(Paper::MOST_MINUTES) value=(Paper::MINUTES); }
                (choice("sql", "on", visit.pick("한 문제는 SQL로", "One of them in SQL"), false))
                button.primary { (visit.pick("시험 시작", "Start the exam")) }
            }
        }
    }
}

fn earlier(visit: &Visit, past: &Past) -> Markup {
    let sittings: Vec<_> =
        past.ask(|it| it.exams(PAST_EXAMS)?.into_iter().map(|exam| it.sitting(exam)).collect());
    html! {
        section.card.padded {
            h2 { (visit.pick("지난 시험", "Past exams")) }
            @if sittings.is_empty() { p.aside { (visit.pick("아직 본 시험이 없습니다.", "You have sat none yet.")) } }
            @for sitting @ Sitting { exam: Exam { id, started_at, .. }, .. } in &sittings {
                a.pick href=(visit.url_of("/review", id)) {
                    small { (history::time(*started_at)) }
                    strong { (exam::total(sitting, visit.locale)) }
                }
            }
        }
    }
}
