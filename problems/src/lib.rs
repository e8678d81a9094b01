//! The built-in problems, embedded so that an installed judge works from any folder.
//!
//! Internal to `judge`: nothing here is a stable interface.

mod kit;

use judge_model::value::Value;

/// From its arguments to its result; `None` if they are not of its types.
pub type Program = fn(Vec<Value>) -> Option<Value>;

/// What is known of a problem without parsing it.
#[derive(Debug)]
pub struct Entry {
    /// Its folder's name.
    pub id: &'static str,
    /// The site's title.
    pub title: &'static str,
    /// Its number on the site.
    pub lesson: u32,
    /// The site's, from 0 to 5.
    pub level: u8,
    /// Model-labelled.
    pub topics: &'static [&'static str],
    /// `function`, `stdio` or `sql`.
    pub kind: &'static str,
    /// Such as `(n: int) -> int`.
    pub signature: &'static str,
    /// The name, with `/` between its parts, and the text of each file.
    pub files: &'static [(&'static str, &'static str)],
    /// By the name of their role.
    pub programs: &'static [(&'static str, Program)],
}

// A module for each problem.rs, and `ALL`.
include!(concat!(env!("OUT_DIR"), "/index.rs"));

impl Entry {
    /// The hardest on the site.
    pub const TOP_LEVEL: u8 = 5;

    /// Whether its task is a query.
    pub fn is_sql(&self) -> bool {
        self.kind == "sql"
    }

    /// Its reference, generator, validator or checker.
    pub fn program(&self, role: &str) -> Option<Program> {
        self.programs.iter().find(|(known, _)| *known == role).map(|(_, program)| *program)
    }

    /// The text of one of its files.
    pub fn file(&self, name: &str) -> Option<&'static str> {
        self.files.iter().find(|(known, _)| *known == name).map(|(_, text)| *text)
    }
}
