//! Tries a solution on the inputs of a search.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::time::{Duration, Instant};

use judge_model::Verdict;
use judge_model::problem::{Example, Signature};
use judge_model::value::Value;
use judge_run::Cancel;

use super::domain::Domain;
use super::plan::Plan;
use super::{Event, draw, shrink};
use crate::error::Result;
use crate::parallel;
use crate::toolkit::Toolkit;
use crate::trial::{Contestant, Trial};

/// A failure that is slow to repeat is reported as far as it has been shrunk by then.
const SHRINKING_TIME: Duration = Duration::from_secs(30);

pub struct Hunt<'a> {
    pub contestant: Contestant<'a>,
    pub toolkit: Toolkit<'a>,
    /// The problem's, with the bounds that `--range` gave.
    pub signature: Signature,
    /// Absent when only the generator makes inputs.
    pub domains: Option<Vec<Domain>>,
    pub has_ranges: bool,
    pub jobs: usize,
}

pub struct Round<'a> {
    /// The plans that gave valid inputs.
    pub valid: Vec<&'a Plan>,
    pub failure: Option<Trial>,
}

impl Hunt<'_> {
    /// Stops at the first failure.
    pub fn follow_all<'a>(
        &self,
        plans: &'a [Plan],
        emit: &mut dyn FnMut(Event),
    ) -> Result<Round<'a>> {
        let (mut round, mut done) = (Round { valid: Vec::new(), failure: None }, 0);
        let follow = |plan: &Plan| self.follow(plan);
        parallel::for_each_in_order(plans, self.jobs, follow, |trial| -> Result<_> {
            let trial = trial?;
            round.valid.extend(trial.as_ref().map(|_| &plans[done]));
            round.failure = trial.filter(|trial| trial.verdict != Verdict::Passed);
            done += 1;
            emit(Event::Tried { done, total: plans.len() });
            Ok(round.failure.as_ref().map_or(ControlFlow::Continue(()), |_| ControlFlow::Break(())))
        })?;
        Ok(round)
    }

    /// `None` if the input is not valid.
    fn follow(&self, plan: &Plan) -> Result<Option<Trial>> {
        match plan {
            Plan::Given(input) => self.try_if_valid(input.clone()),
            Plan::Drawn { seed, size } => {
                let mut random = fastrand::Rng::with_seed((*seed).into());
                let draw = |domain| draw::value(domain, size.get() as usize, &mut random);
                self.try_if_valid(self.domains.iter().flatten().map(draw).collect())
            }
            Plan::Generated(recipe) if self.has_ranges => {
                self.try_if_valid(self.toolkit.generate(recipe)?)
            }
            Plan::Generated(recipe) => self.try_on(self.toolkit.generate_valid(recipe)?).map(Some),
        }
    }

    fn try_if_valid(&self, input: Vec<Value>) -> Result<Option<Trial>> {
        let is_valid =
            self.signature.check_bounds(&input).is_ok() && self.toolkit.is_valid(&input)?;
        is_valid.then(|| self.try_on(input)).transpose()
    }

    fn try_on(&self, input: Vec<Value>) -> Result<Trial> {
        let expected = Arc::new(self.toolkit.answer(&input)?);
        self.contestant.try_on(Arc::new(Example { input, expected }), self.toolkit.problem.limits)
    }

    /// The smallest input found that fails with the same verdict.
    pub fn shrink(&self, mut failure: Trial, cancel: &Cancel) -> Trial {
        let deadline = Instant::now() + SHRINKING_TIME;
        shrink::minimise(&self.signature, failure.example.input.clone(), |candidate| {
            if cancel.is_cancelled() || Instant::now() > deadline {
                return ControlFlow::Break(());
            }
            // An input that the reference cannot answer is no counterexample.
            let smaller = self.try_if_valid(candidate.to_vec()).ok().flatten();
            let smaller = smaller.filter(|trial| trial.verdict == failure.verdict);
            ControlFlow::Continue(smaller.map(|smaller| failure = smaller).is_some())
        });
        failure
    }
}
