//! Turns events and reports into text, JSON, JUnit and GitHub's annotations.
//!
//! Internal to `judge`: nothing here is a stable interface.

#![allow(missing_docs, reason = "an internal crate documents what its names do not say")]

pub mod caveats;
pub mod checks;
pub mod comparison;
pub mod constraints;
mod diff;
pub mod doubt;
pub mod errors;
pub mod escape;
pub mod exam;
pub mod examples;
pub mod explain;
pub mod faults;
pub mod figures;
pub mod findings;
pub mod github;
mod hints;
pub mod history;
pub mod json;
pub mod junit;
pub mod lesson;
mod locale;
pub mod recorder;
pub mod rerun;
pub mod rows;
pub mod sample;
pub mod saved;
pub mod schema;
pub mod search;
pub mod shell;
pub mod site;
pub mod stress;
pub mod summary;
pub mod table;
pub mod topics;
pub mod transcript;
pub mod words;

use anstyle::{AnsiColor, Style};

pub use locale::Locale;

pub const GOOD: Style = AnsiColor::Green.on_default();
pub const BAD: Style = AnsiColor::Red.on_default();
pub const DOUBTFUL: Style = AnsiColor::Yellow.on_default();
pub const HEADING: Style = Style::new().bold();

/// What the site puts between a row's label and its text.
const ROW_MARK: &str = " \u{3009}\t";
