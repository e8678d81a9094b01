//! One module a page.

pub mod bank;
pub mod exam;
pub mod files;
mod frame;
pub mod history;
pub mod problem;
pub mod progress;
pub mod review;
pub mod submission;
mod workspace;

use axum::http::StatusCode;
use axum::response::{Html, IntoResponse, Response};
use maud::{Markup, html};

use crate::past::Past;
use crate::trouble::{Result, Trouble};
use crate::views::{Tone, notice};
use crate::visit::Visit;
use frame::Section;

pub struct Page {
    title: String,
    section: Section,
    /// Its `main` element.
    main: Markup,
}

impl Page {
    /// A section's own page, under the section's name.
    fn of(section: Section, visit: &Visit, content: Markup) -> Page {
        let title = section.name(visit).to_owned();
        Page { main: html! { main #main .sheet { h1 { (title) } (content) } }, title, section }
    }
}

pub fn respond(visit: &Visit, past: &Past, page: Result<Page>) -> Response {
    let (status, page) = match page {
        Ok(page) => (StatusCode::OK, page),
        Err(trouble) => (trouble.status, of_trouble(visit, &trouble)),
    };
    (status, Html(frame::around(visit, past, &page).into_string())).into_response()
}

fn of_trouble(visit: &Visit, trouble: &Trouble) -> Page {
    let title = visit.pick("진행할 수 없습니다", "That did not work");
    let main = html! {
        main #main .sheet {
            h1 { (title) }
            (notice(Tone::Bad, &visit.say(&trouble.message)))
            button type="button" data-back { (visit.pick("돌아가기", "Go back")) }
        }
    };
    Page { title: title.to_owned(), section: Section::Bank, main }
}
