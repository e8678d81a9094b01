//! What judging found.

use std::sync::Arc;

use crate::finding::{Refusal, Warning};
use crate::language::Source;
use crate::problem::{Case, Example, Group, Limits, Problem};
use crate::program::Call;
use crate::verdict::Verdict;

pub struct Report {
    pub problem: Arc<Problem>,
    pub language: &'static str,
    /// Whether the source seems to read standard input, which explains some failures.
    pub reads_input: bool,
    pub warnings: Vec<Warning>,
    /// With a refusal there are no cases.
    pub refusal: Option<Refusal>,
    pub cases: Vec<CaseReport>,
    /// The points of the cases that were to be judged.
    possible_points: f64,
}

pub struct CaseReport {
    pub group: Group,
    /// From 1, within its group.
    pub number: usize,
    pub points: f64,
    pub example: Arc<Example>,
    pub limits: Limits,
    pub call: Call,
    pub verdict: Verdict,
}

impl Report {
    pub(super) fn new(problem: Arc<Problem>, source: Option<&Source>, planned: &[&Case]) -> Report {
        Report {
            problem,
            language: source.map_or("rust", |source| source.language.name),
            reads_input: source.is_some_and(Source::reads_input),
            warnings: Vec::new(),
            refusal: None,
            cases: Vec::new(),
            possible_points: planned.iter().map(|case| case.points).sum(),
        }
    }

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
