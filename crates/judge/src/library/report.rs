//! What judging found.

use std::io;
use std::time::Duration;

use judge_engine::Scope;
use judge_model::report::CaseReport;
use judge_report::json;
use judge_report::site::Site;

use crate::{Locale, Verdict};

/// A submission's result. It holds no words, so it can be shown in either language.
#[derive(Clone, Debug)]
pub struct Report {
    pub(super) judged: judge_model::report::Report,
    pub(super) scope: Scope,
}

impl Report {
    /// That of the first case that did not pass, if there is one.
    pub fn verdict(&self) -> Verdict {
        self.judged.verdict()
    }

    /// Out of 100, to one decimal. Only a pass gets 100.
    pub fn score(&self) -> f64 {
        self.judged.score()
    }

    /// In the order in which they ran. After a compile error there are none.
    pub fn cases(&self) -> impl ExactSizeIterator<Item = Case<'_>> {
        self.judged.cases.iter().map(Case)
    }

    /// What the command prints, without colours.
    pub fn to_text(&self, locale: Locale) -> String {
        let text = written(|out| Site::new(out, locale, self.scope).replay(&self.judged));
        anstream::adapter::strip_str(&text).to_string()
    }

    /// What the command prints with `--format json --excerpts`.
    pub fn to_json(&self, locale: Locale) -> String {
        written(|out| json::write_report(out, &self.judged, locale))
    }
}

fn written(write: impl FnOnce(&mut Vec<u8>) -> io::Result<()>) -> String {
    let mut bytes = Vec::new();
    write(&mut bytes).expect("memory takes every write");
    String::from_utf8(bytes).expect("reports are UTF-8")
}

/// One case's result.
#[derive(Clone, Copy, Debug)]
pub struct Case<'a>(pub(super) &'a CaseReport);

impl<'a> Case<'a> {
    /// How it went.
    pub fn verdict(self) -> Verdict {
        self.0.verdict
    }

    /// The time of the call alone, if it returned within its limits.
    pub fn time(self) -> Option<Duration> {
        self.0.time
    }

    /// The process's peak resident size.
    pub fn memory_bytes(self) -> u64 {
        self.0.memory_bytes
    }

    /// What it printed; of a flood, both ends.
    pub fn stdout(self) -> &'a str {
        &self.0.stdout
    }

    /// Its error output, cut likewise.
    pub fn stderr(self) -> &'a str {
        &self.0.stderr
    }
}
