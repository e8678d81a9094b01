//! Turns an example table into a problem file.
//!
//! Text -> tables (`html`, `plain`) -> the examples among them (`locate`) -> a signature's columns
//! (`columns`) -> values of one type a column (`cell`, `infer`) -> TOML (`write`).
//! `whole` adds the statement (`prose`) and the bounds that it suggests (`propose`).
//!
//! Whatever is inferred on the way becomes a note; whatever has two readings is an error.

mod cell;
mod columns;
mod error;
mod heading;
mod html;
mod infer;
mod locate;
mod names;
mod number;
mod plain;
mod propose;
mod prose;
mod subject;
mod table;
#[cfg(test)]
mod tests;
mod whole;
mod wording;
mod write;

use std::borrow::Cow;

use judge_model::value::Type;
use judge_model::{Message, message};
use unicode_normalization::UnicodeNormalization;

pub use error::ImportError;
pub use subject::{Subject, subject};
pub use whole::import_with_statement;
use write::ProblemFile;

/// What the user has settled about a table.
#[derive(Debug, Default)]
pub struct Options {
    /// Overrides the text's own title.
    pub title: Option<String>,
    /// For a text that has no title.
    pub fallback_title: String,
    /// Types by column, the result's included.
    pub types: Vec<(String, Type)>,
    /// Columns to leave out.
    pub ignore: Vec<String>,
}

#[derive(Debug)]
pub struct Imported {
    pub toml: String,
    /// The inferences that the user should know of.
    pub notes: Vec<Message>,
}

/// Reads a BaekjoonHub README, an HTML or Markdown table, or tab-separated text.
pub fn import(text: &str, options: &Options) -> Result<Imported, ImportError> {
    let (file, notes) = read_table(text, options)?;
    Ok(Imported { toml: file.to_string(), notes })
}

fn read_table(text: &str, options: &Options) -> Result<(ProblemFile, Vec<Message>), ImportError> {
    let mut notes = Vec::new();
    let composed = if has_decomposed_hangul(text) {
        Cow::Owned(text.nfc().collect())
    } else {
        Cow::Borrowed(text)
    };
    let table = locate::example_table(&composed, &mut notes)?;
    if subject::is_about_standard_input(&composed, &table) {
        return Err(ImportError::StandardInput { line: table.line });
    }
    if text.lines().take(table.last_line).skip(table.line - 1).any(has_decomposed_hangul) {
        notes.push(message!(
            "표에서 자모로 풀어져 있던 한글을 음절로 합쳤습니다",
            "joined the table's decomposed Hangul letters into syllables"
        ));
    }
    let columns = columns::signature(table, options, &mut notes)?;
    let params = columns.params.iter().map(|column| infer::read_column(column, &mut notes));
    let params = params.collect::<Result<Vec<_>, _>>()?;
    let result = infer::read_column(&columns.result, &mut notes)?;

    let (own_title, lesson) = heading::title_and_lesson(&composed);
    let title = options.title.as_ref().or(own_title.as_ref()).unwrap_or(&options.fallback_title);
    Ok((ProblemFile { title: title.clone(), lesson, params, result, proposal: None }, notes))
}

/// The lesson number in a BaekjoonHub README's first heading.
pub fn lesson(text: &str) -> Option<u32> {
    heading::title_and_lesson(text).1
}

/// macOS can store a syllable as its letters, which look the same but have another length.
fn has_decomposed_hangul(text: &str) -> bool {
    text.contains(|letter| ('\u{1161}'..='\u{1175}').contains(&letter))
}
