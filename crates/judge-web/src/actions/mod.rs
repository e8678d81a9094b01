//! What a page asks the server to do.

pub mod cases;
pub mod exam;
mod feed;
pub mod file;
pub mod follow;
mod judging;
pub mod run;

use axum::http::header;
use axum::response::{IntoResponse, Response};

fn json(document: &serde_json::Value) -> Response {
    ([(header::CONTENT_TYPE, "application/json")], document.to_string()).into_response()
}
