//! What judging found. A report stands alone: it holds no words, and nothing of unbounded size.

use std::time::Duration;

use crate::finding::{Difference, Hint, Refusal, Warning};
use crate::problem::{Group, Limits, Recipe};
use crate::value::Excerpt;
use crate::{Crash, Verdict};

#[derive(Clone, Debug)]
pub struct Report {
    /// The problem's id.
    pub problem: String,
    pub language: &'static str,
    /// Whether the problem has nothing but the statement's examples.
    pub is_examples_only: bool,
    pub warnings: Vec<Warning>,
    /// With a refusal there are no cases.
    pub refusal: Option<Refusal>,
    pub cases: Vec<CaseReport>,
    /// The points of the cases that were to be judged.
    pub possible_points: f64,
}

#[derive(Clone, Debug)]
pub struct CaseReport {
    pub group: Group,
    /// From 1, within its group.
    pub number: usize,
    pub points: f64,
    pub limits: Limits,
    /// What makes the whole values again, unless the problem file holds them.
    pub recipe: Option<Recipe>,
    /// The arguments by name, in the signature's order.
    pub input: Vec<(String, Excerpt)>,
    pub expected: Excerpt,
    pub verdict: Verdict,
    /// Present, like `time`, if the call returned within its limits.
    pub actual: Option<Excerpt>,
    pub time: Option<Duration>,
    pub crash: Option<Crash>,
    pub memory_bytes: u64,
    pub stdout: String,
    pub stderr: String,
    pub difference: Option<Difference>,
    pub hints: Vec<Hint>,
}

impl Report {
    pub fn verdict(&self) -> Verdict {
        match self.refusal {
            Some(_) => Verdict::CompileError,
            None => self.first_failure().map_or(Verdict::Passed, |case| case.verdict),
        }
    }

    pub fn first_failure(&self) -> Option<&CaseReport> {
        self.cases.iter().find(|case| case.verdict != Verdict::Passed)
    }

    /// Out of 100, to one decimal. Only a pass gets 100, however the rounding falls.
    pub fn score(&self) -> f64 {
        match self.verdict() {
            Verdict::Passed => 100.0,
            _ => self.score_of(&Group::ALL).min(99.9),
        }
    }

    /// The points won in these groups, rounded on their own as the site does.
    pub fn score_of(&self, groups: &[Group]) -> f64 {
        let won = self
            .cases
            .iter()
            .filter(|case| case.verdict == Verdict::Passed && groups.contains(&case.group));
        let points = won.fold(0.0, |points, case| points + case.points);
        if points > 0.0 { (1000.0 * points / self.possible_points).round() / 10.0 } else { 0.0 }
    }
}
