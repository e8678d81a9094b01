//! Every address, and how a handler is called. They serve the workbench's own pages, and may change.

use std::sync::Arc;

use axum::extract::DefaultBodyLimit;
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::{MethodFilter, MethodRouter, get, on};
use axum::{Router, middleware};

use crate::pages::{self, Page};
use crate::past::Past;
use crate::trouble::{Result, Trouble};
use crate::visit::Visit;
use crate::{App, actions, assets, guard};

pub const MOST_REQUEST_MB: usize = 2;

pub fn all(app: Arc<App>) -> Router {
    let (read, write) = (MethodFilter::GET, MethodFilter::POST);
    Router::new()
        .route("/", page(pages::bank::page))
        .route("/problem", page(pages::problem::page))
        .route("/files", page(pages::files::page))
        .route("/history", page(pages::history::page))
        .route("/submission", page(pages::submission::page))
        .route("/progress", page(pages::progress::page))
        .route("/exam", page(pages::exam::page))
        .route("/review", page(pages::review::page))
        .route("/exam/start", form(actions::exam::start))
        .route("/exam/end", form(actions::exam::hand_in))
        .route("/exam/ended", action(read, actions::exam::has_ended))
        .route("/file", action(read, actions::file::read).merge(action(write, actions::file::save)))
        .route("/cases/add", action(write, actions::cases::add))
        .route("/cases/remove", action(write, actions::cases::remove))
        .route("/run", action(write, actions::run::start))
        .route("/follow", action(read, actions::follow::start))
        .route("/stop", action(write, actions::run::stop))
        .route(&format!("{}{{token}}/{{name}}", assets::FOLDER), get(assets::serve))
        .fallback(page(|_, _| Err(Trouble::not_found())))
        .layer(DefaultBodyLimit::max(MOST_REQUEST_MB << 20))
        .layer(middleware::from_fn_with_state(app.clone(), guard::guard))
        .with_state(app)
}

fn page(handler: fn(&Visit, &Past) -> Result<Page>) -> MethodRouter<Arc<App>> {
    blocking(MethodFilter::GET, move |visit| {
        let past = Past::open();
        pages::respond(visit, &past, handler(visit, &past))
    })
}

/// Sent by the browser itself, so trouble is a page.
fn form(handler: fn(&Visit) -> Result<Redirect>) -> MethodRouter<Arc<App>> {
    blocking(MethodFilter::POST, move |visit| match handler(visit) {
        Ok(onward) => onward.into_response(),
        Err(trouble) => pages::respond(visit, &Past::open(), Err(trouble)),
    })
}

/// Sent by a script, so trouble is plain text.
fn action(method: MethodFilter, handler: fn(&Visit) -> Result<Response>) -> MethodRouter<Arc<App>> {
    blocking(method, move |visit| handler(visit).unwrap_or_else(|it| it.as_text(visit.locale)))
}

/// Files, SQLite and the engine all block.
fn blocking(
    method: MethodFilter,
    handler: impl Fn(&Visit) -> Response + Copy + Send + Sync + 'static,
) -> MethodRouter<Arc<App>> {
    on(method, async move |visit: Visit| {
        let locale = visit.locale;
        let response = tokio::task::spawn_blocking(move || handler(&visit)).await;
        response.unwrap_or_else(|_panic| Trouble::bug().as_text(locale))
    })
}
