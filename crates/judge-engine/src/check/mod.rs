//! Checks a problem, not a solution: its cases, its programs, and the solutions that it keeps.

mod cases;
mod solutions;
mod standards;

use std::path::PathBuf;

use judge_bank::{Folder, PROBLEM_FILE};
use judge_model::finding::Refusal;
use judge_model::problem::{Origin, Problem};
use judge_model::report::{CaseReport, Report};
use judge_model::{Message, Verdict};
use judge_run::{Cancel, Language};

use crate::Engine;
use crate::error::{Error, Result};
use crate::toolkit::Toolkit;

pub struct Request<'a> {
    pub problem: &'a Problem,
    /// Whether to leave out the solutions and the starter.
    pub is_cases_only: bool,
    /// Only its solutions are run, and its starter is built. By default all solutions run.
    pub language: Option<&'static Language>,
}

#[derive(Debug)]
pub struct Fault {
    pub file: PathBuf,
    pub line: Option<usize>,
    pub kind: FaultKind,
}

/// Values are held as previews.
#[derive(Debug)]
pub enum FaultKind {
    /// The problem file does not load, or one of its programs fails.
    Broken(Error),
    OutOfBounds(Message),
    RefusedByValidator,
    Contradicted {
        expected: String,
        reference: String,
    },
    /// The generated cases hash to this, which the file does not say.
    Digest(String),
    WrongVerdict {
        expected: Verdict,
        report: Box<Report>,
    },
    /// A right solution and the reference part on this random input.
    Disagreement(Box<CaseReport>),
    Starter {
        language: &'static str,
        refusal: Refusal,
    },
    Substandard(Standard),
}

/// What the bank asks of its own problems.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standard {
    LevelAndTopics,
    StatementWithHint,
    /// Ten to thirty, of which some are samples.
    CaseCount,
    WorkedSolution,
    ClassicMistake,
    MistakePassesSamples,
}

impl Engine {
    /// `Err` means that it could not be checked, as without a toolchain.
    pub fn check(&self, request: &Request<'_>, cancel: &Cancel) -> Result<Vec<Fault>> {
        let (problem, runner) = (request.problem, self.runner.until(cancel));
        let mut faults = Faults { problem, found: Vec::new() };
        standards::check(&mut faults)?;
        let before = faults.found.len();
        cases::check(&Toolkit::new(&runner, problem), &mut faults)?;
        // Unsound cases would only blame the solutions.
        let is_sound =
            faults.found[before..].iter().all(|fault| matches!(fault.kind, FaultKind::Digest(_)));
        if is_sound && !request.is_cases_only {
            solutions::check(self, request, cancel, &mut faults)?;
        }
        Ok(faults.found)
    }
}

struct Faults<'a> {
    problem: &'a Problem,
    found: Vec<Fault>,
}

impl Faults<'_> {
    fn add(&mut self, name: &str, kind: FaultKind) {
        self.found.push(Fault { file: Folder::of(self.problem).path_of(name), line: None, kind });
    }

    fn add_to_problem_file(&mut self, line: Option<usize>, kind: FaultKind) {
        let file = match &self.problem.origin {
            Origin::BuiltIn => Folder::of(self.problem).path_of(PROBLEM_FILE),
            Origin::File(file) | Origin::Readme(file) => file.clone(),
        };
        self.found.push(Fault { file, line, kind });
    }

    /// Notes an error that is the problem's own, and passes on any other.
    fn absorb<T>(&mut self, line: Option<usize>, result: Result<T>) -> Result<Option<T>> {
        match result {
            Ok(value) => Ok(Some(value)),
            Err(error) if error.is_the_problems() => {
                self.add_to_problem_file(line, FaultKind::Broken(error));
                Ok(None)
            }
            Err(error) => Err(error),
        }
    }
}
