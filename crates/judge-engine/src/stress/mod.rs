//! Searches for an input on which a solution and a reference disagree, and shrinks it.

mod assume;
mod enumerate;
mod error;
pub(crate) mod inputs;
mod lenience;
pub(crate) mod plan;
mod range;
pub(crate) mod shrink;

use std::ops::ControlFlow;
use std::sync::Arc;
use std::time::{Duration, Instant};

use judge_model::Verdict;
use judge_model::finding::Refusal;
use judge_model::problem::{Example, Limits, Problem, Role};
use judge_model::random::Rng;
use judge_model::report::CaseReport;
use judge_run::{Cancel, Source};

use crate::error::{Error, Result};
use crate::toolkit::Toolkit;
use crate::trial::{Contestant, Entrant, Trial};
use crate::{Engine, Settings, explain, parallel};
use inputs::Inputs;
use lenience::Lenience;
use plan::Plan;

pub use error::StressError;
pub use range::RangeOption;

/// How many times invalid inputs are made up for.
const RETRIES: usize = 4;
/// A failure that is slow to repeat is reported as far as it has been shrunk by then.
const SHRINKING_TIME: Duration = Duration::from_secs(30);

pub struct Request<'a> {
    pub problem: &'a Problem,
    pub source: &'a Source,
    /// Stands in for the problem's reference.
    pub against: Option<&'a Source>,
    /// Stands in for the problem's generator, and then alone makes the inputs.
    pub generator: Option<&'a Source>,
    pub ranges: &'a [RangeOption],
    pub sampling: Sampling,
    pub settings: Settings,
}

#[derive(Clone, Copy)]
pub struct Sampling {
    pub seed: u64,
    /// How many random inputs to try.
    pub runs: usize,
    /// A domain of at most this many inputs is tried in full instead.
    pub small_domain: usize,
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
    /// The reference had no answer to some inputs, which were left out.
    Unanswered,
    Shrinking,
}

/// Why the inputs of a search may break the statement's rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doubt {
    /// Bounds had to be assumed.
    OpenBounds,
    /// Likewise, since those that `import` proposed are not confirmed.
    Unconfirmed,
    /// The problem says that its bounds do not suffice.
    MoreRules,
}

#[derive(Default)]
pub struct Search {
    pub seed: u64,
    /// The valid inputs that were judged, up to and including the first failure.
    pub tried: usize,
    pub is_exhaustive: bool,
    /// With a doubt, a counterexample shows only that the two programs differ.
    pub doubt: Option<Doubt>,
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
        let Request { problem, source, against, generator, ranges, sampling, settings } = *request;
        let Sampling { seed, runs, small_domain } = sampling;
        if against.is_none() && !problem.programs.has(Role::Reference) {
            return Err(Error::NoReference(problem.id.clone()));
        }
        let runner = self.runner.until(cancel);
        let toolkit =
            Toolkit::with_reference(&runner, problem, against, settings.apply_to(problem.limits))
                .with_generator(generator);
        // An input may be as large as any case, so it gets the time of the most generous one.
        let time = problem
            .cases
            .iter()
            .map(|case| case.limits.time)
            .fold(problem.limits.time, Duration::max);
        let limits = Limits { time, ..problem.limits };
        let inputs =
            Inputs::for_search(&toolkit, ranges, settings.apply_to(limits).time, &mut |bound| {
                emit(Event::Assumed(bound))
            })?;
        let mut search = Search { seed, doubt: inputs.doubt, ..Search::default() };
        let contestant = match Contestant::build(&toolkit, Entrant::Source(source), settings)? {
            Ok(contestant) => contestant,
            Err(refusal) => return Ok(Search { refusal: Some(refusal), ..search }),
        };
        let try_on = |example: Option<Arc<Example>>| {
            example.map(|example| contestant.try_on(example, limits)).transpose()
        };

        let (rng, all) = (Rng::new(seed as i64), inputs.all(small_domain));
        search.is_exhaustive = all.is_some();
        let mut plans = all.unwrap_or_else(|| inputs.random(&rng, runs));
        for _ in 0..=RETRIES {
            let follow = |plan: &Plan| try_on(inputs.example(plan)?);
            let (valid, failure) = until_failure(&plans, settings.jobs, follow, emit)?;
            search.tried += valid.len();
            if let Some(mut failure) = failure {
                if let Some(refusal) = failure.refusal() {
                    return Ok(Search { refusal: Some(refusal.clone()), ..search });
                }
                if (inputs.can_check || inputs.doubt.is_some()) && !search.is_exhaustive {
                    emit(Event::Shrinking);
                    failure = smallest(&inputs, failure, try_on, cancel);
                }
                let counterexample = Some(explain::case(problem, failure, true));
                return Ok(Search { counterexample, ..search });
            }
            let again = valid.iter().cycle().take(runs.saturating_sub(search.tried));
            plans = again.filter_map(|plan| plan.reseeded(&rng)).collect();
        }
        match search.tried {
            0 => return Err(inputs.nothing_valid()),
            _ if inputs.lenience.as_ref().is_some_and(Lenience::has_excused) => {
                emit(Event::Unanswered)
            }
            tried if tried < runs && !search.is_exhaustive => emit(Event::FellShort),
            _ => {}
        }
        Ok(search)
    }

    /// Hands `take` the valid inputs that a search would try first, with their answers.
    pub fn inputs(
        &self,
        problem: &Problem,
        Sampling { seed, runs, small_domain }: Sampling,
        jobs: usize,
        cancel: &Cancel,
        mut take: impl FnMut(&Example) -> ControlFlow<()>,
    ) -> Result<()> {
        let runner = self.runner.until(cancel);
        let toolkit = Toolkit::new(&runner, problem);
        let inputs = Inputs::new(&toolkit, &[], &mut |_| {})?;
        let plans =
            inputs.all(small_domain).unwrap_or_else(|| inputs.random(&Rng::new(seed as i64), runs));
        parallel::for_each_in_order(
            &plans,
            jobs,
            |plan| inputs.example(plan),
            |example| Ok(example?.map_or(ControlFlow::Continue(()), |example| take(&example))),
        )
    }
}

/// The plans that gave valid inputs, up to and including the first that fails.
fn until_failure<'a>(
    plans: &'a [Plan],
    jobs: usize,
    follow: impl Fn(&Plan) -> Result<Option<Trial>> + Sync,
    emit: &mut dyn FnMut(Event),
) -> Result<(Vec<&'a Plan>, Option<Trial>)> {
    let (mut valid, mut failure, mut done) = (Vec::new(), None, 0);
    parallel::for_each_in_order(plans, jobs, follow, |trial| -> Result<_> {
        let trial = trial?;
        valid.extend(trial.as_ref().map(|_| &plans[done]));
        failure = trial.filter(|trial| trial.verdict != Verdict::Passed);
        done += 1;
        emit(Event::Tried { done, total: plans.len() });
        Ok(if failure.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
    })?;
    Ok((valid, failure))
}

/// The smallest input found that fails with the same verdict.
fn smallest(
    inputs: &Inputs<'_>,
    mut failure: Trial,
    try_on: impl Fn(Option<Arc<Example>>) -> Result<Option<Trial>>,
    cancel: &Cancel,
) -> Trial {
    let deadline = Instant::now() + SHRINKING_TIME;
    shrink::minimise(&inputs.signature, failure.example.input.clone(), |candidate| {
        if cancel.is_cancelled() || Instant::now() > deadline {
            return ControlFlow::Break(());
        }
        // An input that the reference cannot answer is no counterexample.
        let smaller = inputs.example_of(candidate.to_vec()).and_then(&try_on).ok().flatten();
        let smaller = smaller.filter(|trial| trial.verdict == failure.verdict);
        ControlFlow::Continue(smaller.map(|smaller| failure = smaller).is_some())
    });
    failure
}
