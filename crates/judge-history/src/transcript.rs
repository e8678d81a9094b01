//! What is kept of a report: its words in both languages, and the data for its pictures.
//!
//! These types are the stored format, so they stand apart from the engine's. A field may be added
//! with `#[serde(default)]`; any other change needs a migration.

use judge_model::problem::Group;
use judge_model::{Message, Verdict};
use serde::{Deserialize, Serialize};

use crate::columns::VerdictName;

#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Transcript {
    pub warnings: Vec<Message>,
    /// Why it did not compile.
    pub refusal: Option<Message>,
    /// The line that the compiler points to.
    pub refused_line: Option<usize>,
    pub is_examples_only: bool,
    pub cases: Vec<Mark>,
    /// The first case that failed.
    pub failure: Option<Exhibit>,
    pub findings: Vec<Remark>,
}

/// How one case went.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Mark {
    pub group: Group,
    pub number: usize,
    #[serde(with = "VerdictName")]
    pub verdict: Verdict,
    pub time_ms: Option<f64>,
    pub memory_bytes: u64,
}

/// One case with its values.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Exhibit {
    pub name: Message,
    /// `None` if it is not judged.
    pub has_passed: Option<bool>,
    pub outcome: Message,
    /// By name. A program's one text has none.
    pub inputs: Vec<(String, Shown)>,
    pub expected: Option<Shown>,
    pub actual: Option<Shown>,
    /// Where the two part.
    pub difference: Option<Message>,
    pub changes: Vec<Change>,
    /// Why an input of the user's own is not judged as usual.
    pub note: Option<Message>,
    pub hints: Vec<Message>,
    pub stdout: String,
    pub stderr: String,
    /// The line of the user's file at which it crashed.
    pub line: Option<usize>,
    /// The input as `--input` takes it, unless it is too long.
    pub as_typed: Option<String>,
}

/// A value, or its start.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Shown {
    Text(String),
    /// A list, or a list of lists, that is small enough to draw.
    Grid {
        text: String,
        sheet: Sheet,
    },
    Table {
        headings: Vec<String>,
        sheet: Sheet,
        rows_in_all: usize,
    },
}

#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Sheet {
    pub rows: Vec<Vec<String>>,
    /// The row and the column of each cell in which the two answers differ.
    pub marked: Vec<(usize, usize)>,
}

/// A line of a difference.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Change {
    pub side: Side,
    pub label: String,
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Side {
    Both,
    /// Only in the expected value, or the older source.
    Before,
    After,
    /// Lines are left out here.
    Gap,
}

/// A finding.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Remark {
    /// As in the JSON report.
    pub kind: String,
    pub heading: Message,
    pub message: Message,
    /// The number and the text of the line that it is about.
    pub line: Option<(usize, String)>,
    pub exhibit: Option<Exhibit>,
    pub plot: Option<Plot>,
}

/// Time against size. A point is a size and its seconds.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Plot {
    pub measured: Vec<(u64, f64)>,
    /// The size that the problem needs.
    pub needed: u64,
    /// The seconds at that size, if the time goes on growing so.
    pub projected: Option<f64>,
    pub reference: Vec<(u64, f64)>,
    pub limit: Option<f64>,
}
