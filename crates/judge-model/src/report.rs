//! What judging found. A report stands alone: it holds no words, and nothing of unbounded size.

use std::sync::Arc;
use std::time::Duration;

use crate::finding::{Caveat, Difference, Fault, Finding, Growth, Hint, Refusal, Warning};
use crate::problem::{Group, Limits, OwnCase, Problem, Query, Recipe, RowDifference};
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
    /// The user's own, which count for the verdict and never for the score.
    pub saved_cases: Vec<CaseReport>,
    /// The points of the cases that were to be judged.
    pub possible_points: f64,
    pub findings: Vec<Finding>,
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
    /// The text that they make, if the task is a program.
    pub stdin: Option<Excerpt>,
    pub query: Option<QueryReport>,
    pub expected: Excerpt,
    pub verdict: Verdict,
    /// Present, like `time`, if the call returned within its limits.
    pub actual: Option<Excerpt>,
    pub time: Option<Duration>,
    pub crash: Option<Crash>,
    pub fault: Option<Fault>,
    pub memory_bytes: u64,
    pub stdout: String,
    pub stderr: String,
    pub difference: Option<Difference>,
    pub hints: Vec<Hint>,
    /// Only of an input of the user's own.
    pub caveat: Option<Caveat>,
}

/// What a case has besides, if the task is SQL.
#[derive(Clone, Debug)]
pub struct QueryReport {
    pub task: Arc<Query>,
    /// Of the actual rows.
    pub headings: Vec<String>,
    pub difference: Option<RowDifference>,
}

impl CaseReport {
    /// The input as the site lists it: a function's arguments, or a program's one text.
    pub fn given(&self) -> impl Iterator<Item = &Excerpt> {
        let arguments = self.input.iter().map(|(_, value)| value).filter(|_| self.stdin.is_none());
        self.stdin.iter().chain(arguments)
    }

    /// `None` if it holds only the start of a value.
    pub fn to_own(&self) -> Option<OwnCase> {
        let whole = |held: &Excerpt| held.cut_from.is_none().then(|| (*held.value).clone());
        let input =
            self.input.iter().map(|(_, argument)| whole(argument)).collect::<Option<_>>()?;
        Some(OwnCase { input, expected: Some(whole(&self.expected)?) })
    }

    /// If not, `expected` is only a placeholder.
    pub fn has_expected(&self) -> bool {
        matches!(self.caveat, None | Some(Caveat::Corrected { .. }))
    }

    pub fn has_failed(&self) -> bool {
        self.verdict != Verdict::Passed && !self.caveat.as_ref().is_some_and(Caveat::excuses)
    }

    /// If not, `verdict` says only whether the call returned.
    pub fn is_judged(&self) -> bool {
        self.has_expected() || self.has_failed()
    }
}

impl Report {
    pub fn empty(problem: &Problem, language: &'static str) -> Report {
        Report {
            problem: problem.id.clone(),
            language,
            is_examples_only: problem.is_examples_only(),
            warnings: Vec::new(),
            refusal: None,
            cases: Vec::new(),
            saved_cases: Vec::new(),
            possible_points: 0.0,
            findings: Vec::new(),
        }
    }

    pub fn verdict(&self) -> Verdict {
        match (self.scored_verdict(), self.saved_cases.iter().find(|case| case.has_failed())) {
            (Verdict::Passed, Some(saved)) => saved.verdict,
            (scored, _) => scored,
        }
    }

    /// That of the problem's cases alone, which goes with the score.
    pub fn scored_verdict(&self) -> Verdict {
        match self.refusal {
            Some(_) => Verdict::CompileError,
            None => self.first_failure().map_or(Verdict::Passed, |case| case.verdict),
        }
    }

    /// Not if it only shows what came of inputs whose answers are unknown.
    pub fn is_judged(&self) -> bool {
        self.refusal.is_some() || self.cases.iter().any(CaseReport::is_judged)
    }

    pub fn growth(&self) -> Option<&Growth> {
        self.findings.iter().find_map(|finding| match finding {
            Finding::Growth(growth) => Some(growth),
            _ => None,
        })
    }

    pub fn first_failure(&self) -> Option<&CaseReport> {
        self.cases.iter().find(|case| case.has_failed())
    }

    /// Out of 100, to one decimal. Only a pass gets 100, however the rounding falls.
    pub fn score(&self) -> f64 {
        match (&self.refusal, self.first_failure()) {
            (None, None) => 100.0,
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
