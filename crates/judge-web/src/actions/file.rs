//! The editor's file.

use axum::response::Response;
use serde::Deserialize;
use serde_json::json;

use crate::desk::Saved;
use crate::trouble::Result;
use crate::views::changes;
use crate::visit::Visit;

#[derive(Deserialize)]
struct Place {
    file: String,
    /// The version that the editor last read or saved.
    #[serde(default)]
    base: String,
}

/// The editor's text.
#[derive(Deserialize)]
pub struct Typed {
    text: String,
}

impl Typed {
    /// With the line ends that it has when read from a file.
    pub fn of(visit: &Visit) -> Result<String> {
        let Typed { text } = visit.form()?;
        Ok(judge_bank::text::read(text.as_bytes(), judge_bank::text::MAX_SOURCE_BYTES)?)
    }
}

/// The text comes only if it is another than the editor's.
pub fn read(visit: &Visit) -> Result<Response> {
    let Place { file, base } = visit.query()?;
    let changed = visit.app.desk.read(&file)?.filter(|now| now.version != base);
    Ok(super::json(&json!(changed.map(|now| json!({ "version": now.version, "text": now.text })))))
}

pub fn save(visit: &Visit) -> Result<Response> {
    let (Place { file, base }, text, desk) = (visit.query()?, Typed::of(visit)?, &visit.app.desk);
    let Saved { name, version } = desk.save(&file, &base, &text)?;
    let theirs = (name != file).then(|| desk.read(&file).ok()?).flatten();
    let changes = theirs.map(|theirs| changes::between(&theirs.text, &text).into_string());
    Ok(super::json(&json!({ "file": name, "version": version, "changes": changes })))
}
