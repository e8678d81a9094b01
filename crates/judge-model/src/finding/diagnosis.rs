//! What a closer look at a judged solution found. None of it changes a verdict.

use std::time::Duration;

use super::{Cause, Growth, SlowHabit};
use crate::Verdict;
use crate::report::CaseReport;

#[derive(Clone, Debug)]
pub enum Finding {
    /// A valid input that fails as the problem's case of this index does.
    SmallestInput {
        case: Box<CaseReport>,
        stands_for: Option<usize>,
    },
    /// With the verdict of a wrong answer, the solution ran on past this fault.
    Crash {
        line: Line,
        cause: Cause,
        message: String,
        verdict: Verdict,
    },
    Overflow {
        line: Option<Line>,
    },
    Growth(Growth),
    HotLine {
        line: Line,
        /// Of the samples, from 0 to 1.
        share: f64,
        habit: Option<SlowHabit>,
    },
    /// A tiny input was still running after this long, with no sign of mere slowness.
    EndlessLoop {
        waited: Duration,
    },
    SiteDifference {
        line: Option<Line>,
        difference: SiteDifference,
    },
}

/// Where this machine and the site may judge one solution differently.
#[derive(Clone, Debug)]
pub enum SiteDifference {
    /// The site's compiler refuses it, in these words.
    Compiler(String),
    /// It recurses deeper than the site's stack allows.
    Stack,
    /// It fails here, in these words, only because the runtime is older than the site's.
    Runtime(String),
}

/// A line of the user's file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub file: String,
    /// From 1.
    pub number: usize,
    pub text: String,
}

impl Line {
    const MOST_CHARS: usize = 200;

    /// `None` if `source` has no such line, or a blank one.
    pub fn of(file: &str, source: &str, number: usize) -> Option<Line> {
        let text = source.lines().nth(number.checked_sub(1)?)?.trim();
        let text: String = text.chars().take(Line::MOST_CHARS).collect();
        (!text.is_empty()).then(|| Line { file: file.to_owned(), number, text })
    }
}

impl Finding {
    pub fn line(&self) -> Option<&Line> {
        match self {
            Finding::Crash { line, .. } | Finding::HotLine { line, .. } => Some(line),
            Finding::Overflow { line } | Finding::SiteDifference { line, .. } => line.as_ref(),
            Finding::SmallestInput { .. } | Finding::Growth(_) | Finding::EndlessLoop { .. } => {
                None
            }
        }
    }
}
