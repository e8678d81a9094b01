//! Searches for an input on which a solution and a reference disagree, and shrinks it.

mod domain;
mod draw;
mod enumerate;
mod error;
mod hunt;
mod plan;
mod range;
mod shrink;

use judge_model::finding::Refusal;
use judge_model::problem::Problem;
use judge_model::report::CaseReport;
use judge_run::{Cancel, Source};

use crate::error::{Error, Result};
use crate::toolkit::Toolkit;
use crate::trial::Contestant;
use crate::{Engine, Settings, explain};
use hunt::Hunt;
use plan::{Plan, random_plans};

pub use error::{RangeError, StressError};
pub use range::RangeOption;

/// A domain of at most this many inputs is tried in full.
const SMALL_DOMAIN: usize = 1000;
/// How many times invalid inputs are made up for.
const RETRIES: usize = 4;

pub struct Request<'a> {
    pub problem: &'a Problem,
    pub source: &'a Source,
    /// Stands in for the problem's reference.
    pub against: Option<&'a Source>,
    pub ranges: &'a [RangeOption],
    pub seed: u64,
    pub runs: usize,
    pub settings: Settings,
}

pub enum Event {
    /// A bound that the problem does not declare was taken from its cases, as `--range` spells it.
    Assumed(String),
    Tried {
        done: usize,
        total: usize,
    },
    /// Fewer inputs were valid than were asked for.
    FellShort,
    Shrinking,
}

#[derive(Default)]
pub struct Search {
    pub seed: u64,
    /// The valid inputs that were judged, up to and including the first failure.
    pub tried: usize,
    pub is_exhaustive: bool,
    pub refusal: Option<Refusal>,
    /// Its values are whole, as nothing could make them again.
    pub counterexample: Option<CaseReport>,
}

impl Engine {
    /// Once a failure is found, `cancel` only ends its shrinking.
    pub fn stress(
        &self,
        request: &Request<'_>,
        cancel: &Cancel,
        emit: &mut dyn FnMut(Event),
    ) -> Result<Search> {
        let Request { problem, source, against, ranges, seed, runs, settings } = *request;
        let mut signature = problem.signature.clone();
        ranges.iter().try_for_each(|range| range.apply(&mut signature))?;
        if against.is_none() && problem.programs.reference.is_none() {
            return Err(Error::NoReference(problem.id.clone()));
        }
        let runner = self.runner.until(cancel);
        let mut search = Search { seed, ..Search::default() };
        let contestant = match Contestant::build(&runner, problem, Some(source), settings)? {
            Ok(contestant) => contestant,
            Err(refusal) => return Ok(Search { refusal: Some(refusal), ..search }),
        };

        let has_generator = problem.programs.generator.is_some();
        let can_check = problem.bounds_suffice || problem.programs.validator.is_some();
        if !has_generator && !can_check {
            return Err(StressError::NoInputs(problem.id.clone()).into());
        }
        let has_ranges = !ranges.is_empty();
        // A generator knows nothing of `--range`, so it may never hit it.
        let draws = !has_generator || problem.bounds_suffice || has_ranges && can_check;
        let mut on_assumed = |bound| emit(Event::Assumed(bound));
        let domains = draws
            .then(|| domain::complete(&mut signature, problem, &mut on_assumed))
            .transpose()?;
        let limits = settings.apply_to(problem.limits);
        let toolkit = Toolkit::with_reference(&runner, problem, against, limits);
        let hunt =
            Hunt { contestant, toolkit, signature, domains, has_ranges, jobs: settings.jobs };

        let whole =
            hunt.domains.as_deref().and_then(|domains| enumerate::all(domains, SMALL_DOMAIN));
        search.is_exhaustive = whole.is_some();
        let mut random = fastrand::Rng::with_seed(seed);
        let mut plans = match whole {
            Some(inputs) => inputs.into_iter().map(Plan::Given).collect(),
            None => random_plans(&mut random, runs, draws, has_generator),
        };
        for _ in 0..=RETRIES {
            let round = hunt.follow_all(&plans, emit)?;
            search.tried += round.valid.len();
            if let Some(mut failure) = round.failure {
                if let Some(refusal) = failure.refusal() {
                    return Ok(Search { refusal: Some(refusal.clone()), ..search });
                }
                if can_check && !search.is_exhaustive {
                    emit(Event::Shrinking);
                    failure = hunt.shrink(failure, cancel);
                }
                let counterexample = Some(explain::case(problem, failure, true));
                return Ok(Search { counterexample, ..search });
            }
            let again = round.valid.iter().cycle().take(runs.saturating_sub(search.tried));
            plans = again.filter_map(|plan| plan.reseeded(&mut random)).collect();
        }
        match search.tried {
            0 if has_ranges => return Err(StressError::NothingInRange.into()),
            0 => return Err(StressError::NothingValid.into()),
            tried if tried < runs && !search.is_exhaustive => emit(Event::FellShort),
            _ => {}
        }
        Ok(search)
    }
}
