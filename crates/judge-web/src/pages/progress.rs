//! Progress by level and by topic.

use judge_bank::builtin::Entry;
use judge_history::{History, Progress, Tally};
use judge_model::problem::TOPICS;
use judge_report::topics;
use maud::{Markup, html};

use super::{Page, Section};
use crate::past::Past;
use crate::trouble::Result;
use crate::views::{self, solved_bar};
use crate::visit::Visit;

pub fn page(visit: &Visit, past: &Past) -> Result<Page> {
    let progress = past.ask(History::progress);
    let all = progress.tally(|_| true);
    let attempts: u32 = progress.0.values().map(|standing| standing.attempts).sum();
    let figures = [
        (visit.pick("푼 문제", "Solved"), all.solved.to_string()),
        (visit.pick("풀다 만 문제", "Tried, not solved"), (all.tried - all.solved).to_string()),
        (visit.pick("한 번에 통과", "Passed at the first try"), first_try(all)),
        (visit.pick("제출", "Submissions"), attempts.to_string()),
    ];
    let mut by_topic = TOPICS.map(|topic| (topic, progress.in_topic(topic)));
    by_topic.sort_by_key(|(_, tally)| {
        (!tally.is_weak(), std::cmp::Reverse((tally.tried, tally.total)))
    });
    let content = html! {
        dl.figures { @for (name, figure) in figures { .card.padded { dt { (name) } dd { (figure) } } } }
        .columns {
            section.card {
                table.list {
                    thead { tr {
                        th { (visit.pick("유형", "Topic")) }
                        th { (visit.pick("푼 문제", "Solved")) }
                        th.number { (visit.pick("한 번에 통과", "At the first try")) }
                    } }
                    tbody { @for (topic, tally) in by_topic { (row(visit, topic, tally)) } }
                }
            }
            aside {
                (by_level(visit, &progress))
                p.aside { (visit.pick(
                    "유형은 AI 모델이 붙인 분류입니다. 한 유형에서 두 문제 이상, 그리고 절반 이상을 첫 제출에서 틀리면 약한 유형으로 표시합니다.",
                    "Topics are model-labelled. One is weak if your first submission failed in two or more of its problems, and in at least half.",
                )) }
            }
        }
    };
    Ok(Page::of(Section::Progress, visit, content))
}

pub fn by_level(visit: &Visit, progress: &Progress) -> Markup {
    html! {
        section.card.padded {
            h2 { (visit.pick("레벨별 진행", "By level")) }
            @for level in 0..=Entry::TOP_LEVEL {
                a.meter href=(visit.url("/", &[("level", &level.to_string())])) {
                    (views::level(level))
                    (solved_bar(progress.tally(|problem| problem.level == level), &format!("Lv. {level}")))
                }
            }
        }
    }
}

fn row(visit: &Visit, topic: &'static str, tally: Tally) -> Markup {
    let name = topics::name(topic, visit.locale);
    html! {
        tr {
            td.title {
                a.whole-row href=(visit.url("/", &[("topic", topic), ("state", "unsolved")])) { (name) }
                @if tally.is_weak() { " " span.tag.doubtful { (visit.pick("약한 유형", "Weak")) } }
            }
            td { .meter { (solved_bar(tally, name)) } }
            td.number { (first_try(tally)) }
        }
    }
}

fn first_try(Tally { tried, stumbled, .. }: Tally) -> String {
    let percent = (100 * (tried - stumbled)).checked_div(tried);
    percent.map_or("–".to_owned(), |percent| format!("{percent}%"))
}
