//! The editor's file.

use axum::response::Response;
use judge_bank::text::with_plain_line_ends;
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
    /// As it will be when it is read from its file.
    pub fn of(visit: &Visit) -> Result<String> {
        let Typed { text } = visit.form()?;
        Ok(with_plain_line_ends(text.strip_prefix('\u{feff}').unwrap_or(&text).to_owned()))
    }
}

/// The text comes only if it is another than the editor's. A missing file has an empty version.
pub fn read(visit: &Visit) -> Result<Response> {
    let Place { file, base } = visit.query()?;
    Ok(super::json(&match visit.app.desk.read(&file)? {
        Some(now) if now.version != base => json!({ "version": now.version, "text": now.text }),
        Some(_) => json!({ "version": base }),
        None => json!({ "version": "" }),
    }))
}

pub fn save(visit: &Visit) -> Result<Response> {
    let (Place { file, base }, text, desk) = (visit.query()?, Typed::of(visit)?, &visit.app.desk);
    let Saved { name, version } = desk.save(&file, &base, &text)?;
    // A new file must be found again from its problem.
    if base.is_empty() || name != file {
        desk.scan();
    }
    let theirs = (name != file).then(|| desk.read(&file).ok()?).flatten();
    let changes = theirs.map(|theirs| changes::between(&theirs.text, &text).into_string());
    Ok(super::json(&json!({ "file": name, "version": version, "changes": changes })))
}
