//! A built submission, and its verdict on one input.

use std::sync::Arc;

use judge_model::Verdict;
use judge_model::finding::Refusal;
use judge_model::problem::{Example, Limits};
use judge_model::value::Value;
use judge_run::{Call, Outcome, Program, Source};

use crate::error::Result;
use crate::toolkit::Toolkit;
use crate::{Settings, linked};

pub struct Contestant<'a> {
    toolkit: &'a Toolkit<'a>,
    settings: Settings,
    pub program: Program,
}

/// One call with its whole values, which a report then cuts down.
pub struct Trial {
    pub example: Arc<Example>,
    pub limits: Limits,
    pub call: Call,
    pub verdict: Verdict,
}

impl<'a> Contestant<'a> {
    /// Without a `source`, it is the `solver` crate.
    pub fn build(
        toolkit: &'a Toolkit<'a>,
        source: Option<&Source>,
        settings: Settings,
    ) -> Result<Result<Contestant<'a>, Refusal>> {
        let Toolkit { runner, problem, .. } = toolkit;
        let built = match source {
            Some(source) => {
                runner.build(source, &problem.signature, settings.apply_to(problem.limits))?
            }
            None => Ok(linked::solver(problem)?),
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
        let call =
            self.toolkit.runner.call(program, &example.input, Some(&example.expected), limits)?;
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
