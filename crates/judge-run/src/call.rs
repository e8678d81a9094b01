//! The facts of calling a solution once.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use judge_model::Crash;
use judge_model::finding::{Fault, Hint, Refusal, SlowHabit};
use judge_model::value::Value;

/// What came of one call, in a process of its own or on the SQL server.
pub struct Call {
    pub outcome: Outcome,
    /// Of a query's rows.
    pub headings: Vec<String>,
    pub memory_bytes: u64,
    pub stdout: String,
    pub stderr: String,
    /// What would explain a failure, as far as the language can tell without the right answer.
    pub hints: Vec<Hint>,
    /// Only of a call that did not return.
    pub fault: Option<Fault>,
    /// By line of the user's file: how often a sampled call was on it, or in library code under it.
    pub samples: BTreeMap<usize, u32>,
    /// By line: what a sampled call was seen to do there, which the source alone cannot prove.
    pub habits: BTreeMap<usize, SlowHabit>,
    /// Of the whole process, from its start.
    pub cpu_time: Duration,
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

impl Call {
    /// With nothing else known.
    pub(crate) fn of(outcome: Outcome) -> Call {
        let (headings, memory_bytes, stdout, stderr, hints, fault, samples, habits, cpu_time) =
            Default::default();
        Call {
            outcome,
            headings,
            memory_bytes,
            stdout,
            stderr,
            hints,
            fault,
            samples,
            habits,
            cpu_time,
        }
    }

    pub fn value(&self) -> Option<&Arc<Value>> {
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
}
