//! 코드 실행, 제출 and the stop button.

use std::thread;

use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use judge_engine::Scope;
use judge_run::Source;
use serde::Deserialize;

use super::feed::Feed;
use super::file::Typed;
use super::judging::Judging;
use crate::task::Task;
use crate::trouble::Result;
use crate::visit::Visit;

#[derive(Deserialize)]
struct Wish {
    #[serde(default)]
    submit: bool,
}

#[derive(Deserialize)]
struct Run {
    run: u64,
}

/// It judges the editor's text, so that a file that cannot be saved costs no verdict.
pub fn start(visit: &Visit) -> Result<Response> {
    let (task, Wish { submit }) = (Task::of(visit)?, visit.query()?);
    let source = Source::new(&task.path, Some(task.language), Typed::of(visit)?)?;
    let ticket = visit.app.runs.admit(submit.then(|| task.subject.clone()))?;
    let (feed, response) = Feed::open(ticket.id, (!submit).then(|| ticket.cancel.clone()));
    let scope = if submit { Scope::All } else { Scope::Samples };
    let judging = Judging { visit: visit.clone(), task, source, scope, ticket };
    thread::spawn(move || judging.run(feed));
    Ok(response)
}

pub fn stop(visit: &Visit) -> Result<Response> {
    let Run { run } = visit.form()?;
    visit.app.runs.stop(run);
    Ok(StatusCode::NO_CONTENT.into_response())
}
