//! Problems: a signature, limits and cases.

mod arguments;
mod bounds;
mod programs;
mod query;
mod signature;
mod stdin;
mod topics;

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

pub use bounds::{
    Bounds, End, Graph, GraphKind, Link, Outline, Permutation, Pool, Range, RangeError,
};
pub use programs::{Location, Maker, Programs, Recipe, Role};
pub(crate) use query::collated;
pub use query::{Column, ColumnType, Query, RowDifference, Span, Supply, Table, Tie, rows_of};
pub use signature::{Param, Signature};
pub use stdin::{Stdin, significant_output};
pub use topics::{TOPICS, is_sql_topic};

use crate::value::{Comparison, Value};

pub const MAX_PARAMS: usize = 32;
pub const MAX_CASES: usize = 100_000;
/// How the name of a right solution in a problem's folder starts.
pub const RIGHT_SOLUTIONS: &str = "solutions/passed/";

pub struct Problem {
    pub id: String,
    pub title: String,
    pub lesson: Option<u32>,
    pub level: Option<u8>,
    /// From [`TOPICS`].
    pub topics: Vec<&'static str>,
    pub signature: Signature,
    /// Whether every input within the signature's bounds is valid.
    pub bounds_suffice: bool,
    pub bounds_status: BoundsStatus,
    pub comparison: Comparison,
    /// For accuracy cases; each case carries its own.
    pub limits: Limits,
    pub programs: Programs,
    /// Accuracy cases first.
    pub cases: Vec<Case>,
    /// What the generated cases must hash to.
    pub digest: Option<String>,
    pub origin: Origin,
}

/// What a problem file says of its own bounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoundsStatus {
    /// It has `bounds_confirmed = false`, so the signature is without them.
    Proposed,
    Written,
    /// It says that they suffice, where others leave that to the default.
    SaidToSuffice,
}

/// Where a problem's files are.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Origin {
    /// In the bank, under the problem's id.
    BuiltIn,
    /// Beside this problem file.
    File(PathBuf),
    /// The problem is only the example table of this README, and has no other files.
    Readme(PathBuf),
}

impl Problem {
    /// The cases that `judge run` takes.
    pub fn samples(&self) -> Vec<&Case> {
        let has_marks = self.cases.iter().any(|case| case.is_sample);
        self.cases.iter().filter(|case| case.is_sample || !has_marks).collect()
    }

    pub fn recipes(&self) -> impl Iterator<Item = &Recipe> {
        self.cases.iter().filter_map(|case| match &case.data {
            CaseData::Generated(recipe) => Some(recipe),
            CaseData::Written(_) => None,
        })
    }

    pub fn written(&self) -> impl Iterator<Item = &Arc<Example>> {
        self.cases.iter().filter_map(|case| match &case.data {
            CaseData::Written(example) => Some(example),
            CaseData::Generated(_) => None,
        })
    }

    /// Whether it is written as the bank's are, and so is held to the bank's standards.
    pub fn is_for_the_bank(&self) -> bool {
        let is_pinned_lesson = self.lesson.is_some() && self.digest.is_some();
        self.programs.are_linked() || self.signature.query.is_some() && is_pinned_lesson
    }

    /// Whether it has nothing but the statement's examples, as an imported problem does.
    pub fn is_examples_only(&self) -> bool {
        self.cases.iter().all(|case| case.is_sample && matches!(case.data, CaseData::Written(_)))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    pub time: Duration,
    pub memory_mb: u64,
    pub output_mb: u64,
}

impl Limits {
    pub const MAX_TIME_MS: u64 = 86_400_000;
    pub const MAX_MEMORY_MB: u64 = 1 << 20;
    pub const MAX_OUTPUT_MB: u64 = 1024;
    /// The default for SQL, whose tables are tiny.
    pub const QUERY_TIME: Duration = Duration::from_secs(3);
}

impl Default for Limits {
    fn default() -> Limits {
        Limits { time: Duration::from_secs(10), memory_mb: 2048, output_mb: 16 }
    }
}

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    serde::Deserialize,
    serde::Serialize,
)]
#[serde(rename_all = "lowercase")]
pub enum Group {
    #[default]
    Accuracy,
    Efficiency,
}

impl Group {
    pub const ALL: [Group; 2] = [Group::Accuracy, Group::Efficiency];
}

pub struct Case {
    pub group: Group,
    pub is_sample: bool,
    /// Its part of the 100.
    pub points: f64,
    pub limits: Limits,
    /// Where the problem file has it, from 1.
    pub line: usize,
    pub data: CaseData,
}

pub enum CaseData {
    Written(Arc<Example>),
    Generated(Recipe),
}

/// An input and its answer.
#[derive(Debug, PartialEq)]
pub struct Example {
    pub input: Vec<Value>,
    pub expected: Arc<Value>,
}

/// An input of the user's own, of the right types but perhaps against the problem's rules.
#[derive(Debug, PartialEq)]
pub struct OwnCase {
    pub input: Vec<Value>,
    /// What the user says its answer is.
    pub expected: Option<Value>,
}
