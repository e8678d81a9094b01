//! Parts of a page, sent a line of JSON at a time while a run goes on.

use std::convert::Infallible;

use axum::body::Body;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use judge_run::Cancel;
use maud::Markup;
use serde_json::{Value, json};
use tokio::sync::mpsc::{self, UnboundedSender};

/// The parts of a problem's page, by their ids.
pub const STATUS: &str = "status";
pub const RESULTS: &str = "results";
pub const SUBMISSIONS: &str = "submissions";

/// The response ends when this is dropped.
pub struct Feed(UnboundedSender<String>);

struct CancelOnDrop(Cancel);

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        self.0.cancel();
    }
}

impl Feed {
    /// `when_left` is thrown once the page has gone.
    pub fn open(run: u64, when_left: Option<Cancel>) -> (Feed, Response) {
        let (sender, mut receiver) = mpsc::unbounded_channel();
        let when_left = when_left.map(CancelOnDrop);
        let lines = futures_util::stream::poll_fn(move |context| {
            let _held = &when_left;
            receiver.poll_recv(context).map(|line| line.map(Ok::<_, Infallible>))
        });
        let feed = Feed(sender);
        feed.send(&json!({ "run": run }));
        let kind = [(header::CONTENT_TYPE, "application/x-ndjson")];
        (feed, (kind, Body::from_stream(lines)).into_response())
    }

    /// Replaces the content of the element with this id.
    pub fn fill(&self, id: &str, content: Markup) {
        self.send(&json!({ "fill": id, "html": content.into_string() }));
    }

    pub fn append(&self, id: &str, content: Markup) {
        self.send(&json!({ "append": id, "html": content.into_string() }));
    }

    fn send(&self, line: &Value) {
        // A submission is recorded even if nobody watches it any more.
        let _ = self.0.send(format!("{line}\n"));
    }
}
