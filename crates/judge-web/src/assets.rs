//! The style sheet, the scripts and the icon, which are inside the program.

use axum::extract::Path;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};

pub const FOLDER: &str = "/assets/";

macro_rules! asset {
    ($($name:literal),+) => {
        concat!($(include_str!(concat!("../assets/", $name))),+)
    };
}

pub async fn serve(Path((_token, name)): Path<(String, String)>) -> Response {
    const SCRIPT: &str = "text/javascript; charset=utf-8";
    let (kind, text) = match &*name {
        "style.css" => (
            "text/css; charset=utf-8",
            concat!(
                asset!("base.css", "bar.css", "pages.css", "progress.css", "exam.css"),
                asset!("problem.css", "workspace.css", "results.css", "values.css", "code.css"),
            ),
        ),
        "icon.svg" => ("image/svg+xml", asset!("icon.svg")),
        "editor.js" => (SCRIPT, include_str!(concat!(env!("OUT_DIR"), "/editor.js"))),
        "cases.js" => (SCRIPT, asset!("cases.js")),
        "drafts.js" => (SCRIPT, asset!("drafts.js")),
        "code.js" => (SCRIPT, asset!("code.js")),
        "file.js" => (SCRIPT, asset!("file.js")),
        "page.js" => (SCRIPT, asset!("page.js")),
        "panes.js" => (SCRIPT, asset!("panes.js")),
        "problem.js" => (SCRIPT, asset!("problem.js")),
        "site.js" => (SCRIPT, asset!("site.js")),
        _ => return StatusCode::NOT_FOUND.into_response(),
    };
    // The token in their path changes with every start, and so with every upgrade.
    let headers = [(header::CONTENT_TYPE, kind), (header::CACHE_CONTROL, "private, max-age=86400")];
    (headers, text).into_response()
}
