//! A script that makes one case's tables and then asks the query, for any MySQL client.

use super::script;
use crate::language::debugging::{Copier, DebugCopy, NoCopy};

/// It makes a database of its own, and fails rather than touch one that is there.
const START: &str = "SET NAMES utf8mb4;\nCREATE DATABASE judge_debug;\nUSE judge_debug;\n";

pub fn with_its_tables(copier: &Copier<'_>) -> Result<DebugCopy, NoCopy> {
    let query = copier.request.signature.query.as_ref().ok_or(NoCopy::Misdeclared)?;
    let mut text = format!("-- {}\n{START}", copier.request.captions.heading);
    text.extend(query.tables.iter().map(|table| format!("{};\n", script::create(table))));
    text.extend(script::inserts(query, copier.request.input));
    text += &format!("\n{}\n", copier.source.text.trim_end());
    Ok(copier.finish("solution.sql", text, &[]))
}
