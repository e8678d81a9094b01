//! Judges one submission. Nothing here prints: it emits events and returns a report.

mod report;
mod toolkit;

use std::ops::ControlFlow;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;

pub use report::{CaseReport, Report};
pub use toolkit::Toolkit;

use crate::finding::{Refusal, Warning};
use crate::language::Source;
use crate::parallel;
use crate::problem::{Case, Example, Folder, Group, Limits, Problem};
use crate::program::{Outcome, Program, Runner, builtin};
use crate::verdict::Verdict;

#[derive(Clone, Copy)]
pub struct Settings {
    pub time_limit: Option<Duration>,
    pub memory_limit_mb: Option<u64>,
    pub is_strict: bool,
    /// How many cases run at once.
    pub jobs: usize,
}

impl Settings {
    pub fn apply_to(&self, limits: Limits) -> Limits {
        Limits {
            time: self.time_limit.unwrap_or(limits.time),
            memory_mb: self.memory_limit_mb.unwrap_or(limits.memory_mb),
            ..limits
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scope {
    Samples,
    All,
    /// Every case up to the first that runs out of time, by when the verdict is settled.
    UntilTimeLimit,
}

pub enum Event<'a> {
    /// A case is not in the cache, and is being made.
    Generating,
    Warned(&'a Warning),
    /// The submission is built, and its cases begin.
    Started,
    CaseEnded(&'a CaseReport),
}

pub struct Judge<'a> {
    pub runner: &'a Runner,
    pub settings: Settings,
    pub scope: Scope,
}

impl Judge<'_> {
    /// Without a `source`, judges the `solver` crate.
    pub fn judge(
        &self,
        problem: &Arc<Problem>,
        source: Option<&Source>,
        emit: &mut dyn FnMut(Event<'_>) -> Result<()>,
    ) -> Result<Report> {
        let cases = if self.scope == Scope::Samples {
            problem.samples()
        } else {
            problem.cases.iter().collect()
        };
        let mut report = Report::new(problem.clone(), source, &cases);
        let built = match source {
            Some(source) => self.build(problem, source)?,
            None => Ok(builtin::program(problem)?),
        };
        let program = match built {
            Ok(program) => program,
            Err(refusal) => {
                report.refusal = Some(refusal);
                return Ok(report);
            }
        };

        let toolkit = Toolkit::new(self.runner, problem);
        let examples =
            cases.iter().map(|case| toolkit.example(case, &mut || emit(Event::Generating)));
        let cases: Vec<_> =
            cases.iter().copied().zip(examples.collect::<Result<Vec<_>>>()?).collect();
        report.warnings = warnings(problem, &program, &cases);
        report.warnings.iter().try_for_each(|warning| emit(Event::Warned(warning)))?;

        emit(Event::Started)?;
        let judge_case = |(case, example): &(&Case, Arc<Example>)| {
            let judged = self.judge_example(problem, &program, example.clone(), case.limits)?;
            anyhow::Ok(CaseReport { group: case.group, points: case.points, ..judged })
        };
        parallel::for_each_in_order(&cases, self.settings.jobs, judge_case, |case| {
            let mut case = case?;
            if let Outcome::Refused(refusal) = case.call.outcome {
                report.refusal = Some(refusal);
                report.cases.clear();
                return Ok(ControlFlow::Break(()));
            }
            case.number += report
                .cases
                .last()
                .filter(|last| last.group == case.group)
                .map_or(0, |last| last.number);
            emit(Event::CaseEnded(&case))?;
            let is_last = self.scope == Scope::UntilTimeLimit && case.verdict == Verdict::TimeLimit;
            report.cases.push(case);
            Ok(if is_last { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
        })?;
        Ok(report)
    }

    /// Builds a submission, which `--strict` holds to what the site accepts.
    pub fn build(&self, problem: &Problem, source: &Source) -> Result<Result<Program, Refusal>> {
        let built = self.runner.build(
            source,
            &problem.signature,
            self.settings.apply_to(problem.limits),
        )?;
        Ok(built.and_then(|program| match program.objections() {
            objections @ [_, ..] if self.settings.is_strict => {
                Err(Refusal::Strict(objections.to_vec()))
            }
            _ => Ok(program),
        }))
    }

    /// Judges one input as a first accuracy case that is worth nothing.
    pub fn judge_example(
        &self,
        problem: &Problem,
        program: &Program,
        example: Arc<Example>,
        limits: Limits,
    ) -> Result<CaseReport> {
        let limits = self.settings.apply_to(limits);
        let call = self.runner.call(program, &example.input, Some(&example.expected), limits)?;
        Ok(CaseReport {
            group: Group::Accuracy,
            number: 1,
            points: 0.0,
            verdict: call.verdict(&example.expected, &problem.comparison),
            example,
            limits,
            call,
        })
    }
}

fn warnings(problem: &Problem, program: &Program, cases: &[(&Case, Arc<Example>)]) -> Vec<Warning> {
    let mut warnings: Vec<_> = program.objections().iter().copied().map(Warning::Site).collect();
    if cases.iter().any(|(_, example)| program.rounds(&example.input)) {
        warnings.push(Warning::RoundedIntegers);
    }
    if let Folder::Readme(readme) = &problem.folder {
        warnings.push(Warning::OnlyExamples(readme.clone()));
    }
    warnings
}
