//! Every submission, the newest first.

use judge_history::Selection;
use maud::html;
use serde::Deserialize;

use super::{Page, Section};
use crate::past::Past;
use crate::trouble::Result;
use crate::views::submissions::{self, PAGE};
use crate::visit::Visit;

#[derive(Deserialize)]
struct Place {
    before: Option<i64>,
}

pub fn page(visit: &Visit, past: &Past) -> Result<Page> {
    let Place { before } = visit.query()?;
    let selection = Selection { before, most: Some(PAGE + 1), ..Selection::default() };
    let mut listed = past.ask(|history| history.submissions(selection));
    let has_older = listed.len() > PAGE as usize;
    listed.truncate(PAGE as usize);
    let content = html! {
        .card {
            @if listed.is_empty() {
                (submissions::none_yet(visit))
            } @else {
                (submissions::table(visit, &listed, None))
            }
            @if has_older || before.is_some() {
                nav.pages {
                    @if before.is_some() {
                        a href=(visit.url("/history", &[])) { (visit.pick("← 최근 제출", "← The latest")) }
                    }
                    @if let Some(last) = listed.last().filter(|_| has_older) {
                        a href=(visit.url("/history", &[("before", &last.id.to_string())])) {
                            (visit.pick("이전 제출 →", "Older →"))
                        }
                    }
                }
            }
        }
    };
    Ok(Page::of(Section::History, visit, content))
}
