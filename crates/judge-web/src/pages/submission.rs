//! One past submission: its source, why it failed, and what changed since another.

use judge_bank::builtin;
use judge_history::{Details, Selection, Submission};
use judge_report::{history, words};
use maud::{Markup, html};
use serde::Deserialize;

use super::{Page, Section};
use crate::past::Past;
use crate::trouble::{Result, Trouble};
use crate::views::results::{Results, Whereabouts};
use crate::views::submissions::{self, PAGE};
use crate::views::{self, changes, status};
use crate::visit::Visit;

#[derive(Deserialize)]
struct Choice {
    id: i64,
    /// By default, the one before it.
    against: Option<i64>,
}

pub fn page(visit: &Visit, past: &Past) -> Result<Page> {
    let Choice { id, against } = visit.query()?;
    let (shown, details) = past.ask(|it| it.submission(id)).ok_or_else(Trouble::not_found)?;
    let entry = builtin::by_id(&shown.problem).filter(|_| shown.is_built_in);
    let is_outdated = history::outdated(std::slice::from_ref(&shown), None)[0];
    let results = Results::past(visit, &shown, Whereabouts::ThisPage, details.is_held_back);
    let main = html! {
        main #main .sheet {
            header.heading {
                h1 { (shown.title) }
                (status::verdict(visit, shown.verdict, Some(shown.score)))
                @if let Some(entry) = entry {
                    a.button href=(visit.url("/problem", &[("id", entry.id), ("lang", &shown.language)])) {
                        (visit.pick("문제 열기", "Open the problem"))
                    }
                }
            }
            p.lead {
                "#" (id) " · " (history::time(shown.at)) " · " (submissions::language(&shown)) " · " (details.file_name)
                @if is_outdated { " · " (history::changed_cases(visit.locale)) }
            }
            .halves {
                div {
                    (comparison(visit, past, &shown, &details, against))
                    section.card {
                        (views::code(&shown.language, &details.source, visit.pick("제출한 코드", "The source")))
                    }
                }
                section #results .card.padded { (results.transcript(&details.transcript)) }
            }
        }
    };
    Ok(Page { title: format!("#{id} {}", shown.title), section: Section::History, main })
}

fn comparison(
    visit: &Visit,
    past: &Past,
    shown: &Submission,
    details: &Details,
    against: Option<i64>,
) -> Markup {
    let problem = Some((&*shown.problem, shown.is_built_in));
    let latest = Selection { problem, most: Some(PAGE), ..Selection::default() };
    let earlier = past.ask(|it| it.submissions(Selection { before: Some(shown.id), ..latest }));
    let mut others = past.ask(|it| it.submissions(latest));
    others.retain(|other| other.id > shown.id);
    let against = against.or(earlier.first().or(others.last()).map(|it| it.id));
    others.extend(earlier);
    let Some((other, theirs)) = against.and_then(|id| past.ask(|it| it.submission(id))) else {
        return html! {};
    };
    let mut sources = [&theirs.source, &details.source];
    if other.id > shown.id {
        sources.reverse();
    }
    let url = |other: &Submission| {
        visit.url(
            "/submission",
            &[("id", &shown.id.to_string()), ("against", &other.id.to_string())],
        )
    };
    html! {
        section.card.comparison {
            header {
                label for="against" { (visit.pick("비교할 제출", "Compare with")) }
                select #against data-go autocomplete="off" {
                    @for it in &others {
                        option value=(url(it)) selected[it.id == other.id] {
                            "#" (it.id) " · " (history::time(it.at)) " · " (words::verdict(it.verdict, visit.locale))
                        }
                    }
                }
            }
            @if sources[0].lines().eq(sources[1].lines()) {
                p.aside { (visit.pick("두 제출의 코드가 같습니다.", "The two sources are the same.")) }
            } @else {
                (changes::between(sources[0], sources[1]))
            }
        }
    }
}
