//! What passes here, but may not on the site.

use std::sync::{Arc, OnceLock};

use judge_model::Verdict;
use judge_model::finding::{Cause, Finding, SiteComplaint, SiteDifference};
use judge_model::problem::{Example, Limits};
use judge_run::{Profile, Program, Runner, Source};

use crate::Settings;
use crate::error::Result;
use crate::toolkit::Toolkit;
use crate::trial::{Contestant, Trial};

pub fn site_complaint(runner: &Runner, source: &Source) -> Option<Finding> {
    let SiteComplaint { line, message } = runner.site_complaint(source)?;
    let line = line.and_then(|line| source.line(line));
    Some(Finding::SiteDifference { line, difference: SiteDifference::Compiler(message) })
}

/// Tries each case on the site's smaller stack first. A pass there is a pass, so it costs nothing.
pub struct SiteStack<'a> {
    source: &'a Source,
    program: Program,
    /// The line of the recursion, once a case has passed only on the larger stack.
    overflow: OnceLock<Option<usize>>,
}

impl<'a> SiteStack<'a> {
    /// `None` if the language's stack is the site's already.
    pub fn build(toolkit: &Toolkit<'_>, source: &'a Source, settings: Settings) -> Option<Self> {
        let Toolkit { runner, problem, .. } = toolkit;
        let limits = settings.apply_to(problem.limits);
        let program = runner.build_as(Profile::SiteStack, source, &problem.signature, limits)?;
        Some(SiteStack { source, program, overflow: OnceLock::new() })
    }

    pub fn try_on(
        &self,
        contestant: &Contestant<'_>,
        example: Arc<Example>,
        limits: Limits,
    ) -> Result<Trial> {
        if self.overflow.get().is_some() {
            return contestant.try_on(example, limits);
        }
        let cramped = contestant.try_build_on(&self.program, example.clone(), limits)?;
        if matches!(cramped.verdict, Verdict::Passed | Verdict::TimeLimit) {
            return Ok(cramped);
        }
        let trial = contestant.try_on(example, limits)?;
        if let Some(fault) = cramped.call.fault.filter(|fault| fault.cause == Cause::DeepRecursion)
            && trial.verdict == Verdict::Passed
        {
            self.overflow.get_or_init(|| fault.line);
        }
        Ok(trial)
    }

    pub fn into_finding(self) -> Option<Finding> {
        let line = self.overflow.into_inner()?.and_then(|line| self.source.line(line));
        Some(Finding::SiteDifference { line, difference: SiteDifference::Stack })
    }
}
