//! A built submission, and its verdict on one input.

use std::sync::Arc;
use std::time::Duration;

use judge_model::Verdict;
use judge_model::finding::Refusal;
use judge_model::problem::{Example, Limits, Role};
use judge_model::value::Value;
use judge_run::{Call, Outcome, Program, Source};

use crate::error::Result;
use crate::toolkit::Toolkit;
use crate::{Settings, linked};

/// A call is repeated as often as fits in this time.
const SHORT_CALLS: Duration = Duration::from_millis(150);
const MOST_REPEATS: f64 = 4.0;

pub struct Contestant<'a> {
    toolkit: &'a Toolkit<'a>,
    settings: Settings,
    pub program: Arc<Program>,
}

#[derive(Clone, Copy)]
pub enum Entrant<'a> {
    Source(&'a Source),
    /// The `solver` crate.
    Solver,
    /// The problem's own.
    Reference,
}

/// One call with its whole values, which a report then cuts down.
pub struct Trial {
    pub example: Arc<Example>,
    pub limits: Limits,
    pub call: Call,
    pub verdict: Verdict,
}

impl<'a> Contestant<'a> {
    pub fn build(
        toolkit: &'a Toolkit<'a>,
        entrant: Entrant<'_>,
        settings: Settings,
    ) -> Result<Result<Contestant<'a>, Refusal>> {
        let Toolkit { runner, problem, .. } = toolkit;
        let limits = settings.apply_to(problem.limits);
        let built = match entrant {
            Entrant::Source(source) => {
                runner.build(source, &problem.signature, limits)?.map(Arc::new)
            }
            Entrant::Solver => Ok(linked::solver(problem)?.into()),
            Entrant::Reference => Ok(toolkit.program(Role::Reference)?),
        };
        Ok(built.and_then(|program| match program.objections() {
            objections @ [_, ..] if settings.is_strict => Err(Refusal::Strict(objections.to_vec())),
            _ => Ok(Contestant { toolkit, settings, program }),
        }))
    }

    pub fn try_on(&self, example: Arc<Example>, limits: Limits) -> Result<Trial> {
        self.try_build_on(&self.program, example, limits)
    }

    /// `program` is a build of the same source.
    pub fn try_build_on(
        &self,
        program: &Program,
        example: Arc<Example>,
        limits: Limits,
    ) -> Result<Trial> {
        let limits = self.settings.apply_to(limits);
        let once =
            || self.toolkit.runner.call(program, &example.input, Some(&example.expected), limits);
        let mut call = once()?;
        if self.settings.repeats_short_calls {
            let repeats = SHORT_CALLS.div_duration_f64(call.cpu_time).min(MOST_REPEATS) as usize;
            for _ in 0..repeats {
                // Only the time is taken, so that the first call alone gives the verdict.
                if let (Outcome::Returned { time, .. }, Some(again)) =
                    (&mut call.outcome, once()?.time())
                {
                    *time = again.min(*time);
                }
            }
        }
        Trial::of(self.toolkit, example, limits, call)
    }
}

impl Trial {
    pub fn of(
        toolkit: &Toolkit<'_>,
        example: Arc<Example>,
        limits: Limits,
        call: Call,
    ) -> Result<Trial> {
        let accepts =
            |value: &Arc<Value>| toolkit.accepts(&example.input, &example.expected, value);
        let is_right = call.value().map_or(Ok(false), accepts)?;
        Ok(Trial { verdict: verdict_of(&call.outcome, is_right), example, limits, call })
    }

    pub fn refusal(&self) -> Option<&Refusal> {
        if let Outcome::Refused(refusal) = &self.call.outcome { Some(refusal) } else { None }
    }
}

pub fn verdict_of(outcome: &Outcome, is_right: bool) -> Verdict {
    match outcome {
        Outcome::Returned { .. } if is_right => Verdict::Passed,
        Outcome::Returned { .. } => Verdict::WrongAnswer,
        Outcome::Refused(_) => Verdict::CompileError,
        Outcome::TimeLimit => Verdict::TimeLimit,
        Outcome::MemoryLimit => Verdict::MemoryLimit,
        Outcome::OutputLimit => Verdict::OutputLimit,
        Outcome::Crashed(_) => Verdict::RuntimeError,
    }
}
