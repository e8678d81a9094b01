//! Built solutions, and the facts of calling one.

pub mod builtin;
mod runner;
mod wire;

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

pub use runner::Runner;

use crate::cache::Entry;
use crate::finding::{Refusal, SiteObjection};
use crate::language::{Language, Launch, Toolchain, Wire};
use crate::value::{Comparison, Value};
use crate::verdict::Verdict;

/// A solution that is ready to be called any number of times.
pub struct Program {
    /// The user's name for the file.
    pub name: String,
    pub language: &'static Language,
    launch: Launch,
    toolchain: Toolchain,
    /// The cache's folders that it runs from.
    entries: Vec<Entry>,
    /// What to say if its driver finds no fitting `solution`.
    starter: String,
    /// Set once it has run out of time with the machine to itself.
    is_known_slow: AtomicBool,
}

impl Program {
    pub fn objections(&self) -> &[SiteObjection] {
        &self.launch.objections
    }

    /// Whether it can return an array only when it is told the length.
    pub fn needs_expected_lengths(&self) -> bool {
        self.launch.wire == Wire::BinaryWithLengths
    }

    /// Whether an integer of `input` would lose digits on its way in.
    pub fn rounds(&self, input: &[Value]) -> bool {
        let is_too_large =
            |value: &Value| matches!(value, Value::Int(int) if int.unsigned_abs() > 1 << 53);
        self.launch.wire == Wire::JsonWithDoubles
            && input.iter().any(|argument| argument.any(&is_too_large))
    }
}

/// What came of one call, in a process of its own.
pub struct Call {
    pub outcome: Outcome,
    pub memory_bytes: u64,
    pub stdout: String,
    pub stderr: String,
}

pub enum Outcome {
    Returned {
        value: Arc<Value>,
        time: Duration,
    },
    /// Interpreters and reflection find only now what a compiler would have.
    Refused(Refusal),
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    Crashed(Crash),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Crash {
    Signal(i32),
    ExitCode(i32),
    /// The process ended well, but `solution` never returned.
    NoResult,
}

impl Call {
    pub fn value(&self) -> Option<&Value> {
        match &self.outcome {
            Outcome::Returned { value, .. } => Some(value),
            _ => None,
        }
    }

    pub fn time(&self) -> Option<Duration> {
        match self.outcome {
            Outcome::Returned { time, .. } => Some(time),
            _ => None,
        }
    }

    pub fn verdict(&self, expected: &Value, comparison: &Comparison) -> Verdict {
        match &self.outcome {
            Outcome::Returned { value, .. } if comparison.matches(expected, value) => {
                Verdict::Passed
            }
            Outcome::Returned { .. } => Verdict::WrongAnswer,
            Outcome::Refused(_) => Verdict::CompileError,
            Outcome::TimeLimit => Verdict::TimeLimit,
            Outcome::MemoryLimit => Verdict::MemoryLimit,
            Outcome::OutputLimit => Verdict::OutputLimit,
            Outcome::Crashed(_) => Verdict::RuntimeError,
        }
    }
}
