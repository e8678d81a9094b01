//! Searches for an input on which a solution and a reference disagree, and shrinks it.

mod domain;
mod draw;
mod enumerate;
mod range;
mod shrink;

use std::num::NonZeroU32;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow, ensure};

pub use range::RangeOption;

use crate::finding::Refusal;
use crate::judging::{CaseReport, Judge, Toolkit};
use crate::language::Source;
use crate::parallel;
use crate::problem::{Example, Problem, Recipe, Signature};
use crate::program::{Outcome, Program};
use crate::value::Value;
use crate::verdict::Verdict;
use domain::Domain;

/// A failure that is slow to repeat is reported as far as it has been shrunk by then.
const SHRINKING_TIME: Duration = Duration::from_secs(30);
/// A domain of at most this many inputs is tried in full.
const SMALL_DOMAIN: usize = 1000;

pub struct Options {
    pub against: Option<Source>,
    pub ranges: Vec<RangeOption>,
    pub seed: u64,
    pub runs: usize,
}

pub enum Event {
    /// A bound that the problem does not declare was taken from its cases; in words.
    Assumed(String),
    Tried {
        done: usize,
        total: usize,
    },
    Shrinking,
}

#[derive(Default)]
pub struct Search {
    pub seed: u64,
    /// The valid inputs that were judged, up to and including the first failure.
    pub tried: usize,
    pub is_exhaustive: bool,
    pub refusal: Option<Refusal>,
    pub counterexample: Option<CaseReport>,
}

/// Where one input comes from.
enum Plan {
    Given(Vec<Value>),
    Drawn { seed: u32, size: NonZeroU32 },
    Generated(Recipe),
}

struct Trial<'a> {
    judge: &'a Judge<'a>,
    problem: &'a Problem,
    program: Program,
    toolkit: Toolkit<'a>,
    /// The problem's, with the bounds that `--range` gave.
    signature: Signature,
    /// Absent when only the generator makes inputs.
    domains: Option<Vec<Domain>>,
    has_ranges: bool,
}

pub fn search(
    judge: &Judge<'_>,
    problem: &Problem,
    source: &Source,
    options: Options,
    emit: &mut dyn FnMut(Event),
) -> Result<Search> {
    let mut signature = problem.signature.clone();
    options.ranges.iter().try_for_each(|range| range.apply(&mut signature))?;
    ensure!(
        options.against.is_some() || problem.programs.reference.is_some(),
        "`{}` has no reference; name a right solution with --against",
        problem.id
    );
    let mut search = Search { seed: options.seed, ..Search::default() };
    let program = match judge.build(problem, source)? {
        Ok(program) => program,
        Err(refusal) => return Ok(Search { refusal: Some(refusal), ..search }),
    };

    let has_generator = problem.programs.generator.is_some();
    let can_check = problem.bounds_suffice || problem.programs.validator.is_some();
    ensure!(
        has_generator || can_check,
        "`{}` has no generator or validator, and says that its bounds do not suffice",
        problem.id
    );
    let draws = !has_generator || problem.bounds_suffice;
    let domains = draws
        .then(|| {
            domain::complete(&mut signature, problem, &mut |words| emit(Event::Assumed(words)))
        })
        .transpose()?;
    let toolkit = Toolkit::with_reference(
        judge.runner,
        problem,
        options.against,
        judge.settings.apply_to(problem.limits),
    );
    let trial = Trial {
        judge,
        problem,
        program,
        toolkit,
        signature,
        domains,
        has_ranges: !options.ranges.is_empty(),
    };

    let whole = trial.domains.as_deref().and_then(|domains| enumerate::all(domains, SMALL_DOMAIN));
    search.is_exhaustive = whole.is_some();
    let plans = match whole {
        Some(inputs) => inputs.into_iter().map(Plan::Given).collect(),
        None => random_plans(options.seed, options.runs, draws, has_generator),
    };
    let mut done = 0;
    let mut failure = None;
    parallel::for_each_in_order(
        &plans,
        judge.settings.jobs,
        |plan| trial.follow(plan),
        |case| {
            done += 1;
            emit(Event::Tried { done, total: plans.len() });
            let case = case?;
            search.tried += usize::from(case.is_some());
            failure = case.filter(|case| case.verdict != Verdict::Passed);
            Ok(if failure.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
        },
    )?;
    ensure!(
        search.tried > 0,
        "none of {done} inputs was valid; widen --range, or give the problem a generator"
    );

    match failure {
        Some(CaseReport {
            call: crate::program::Call { outcome: Outcome::Refused(refusal), .. },
            ..
        }) => search.refusal = Some(refusal),
        Some(failure) if can_check && !search.is_exhaustive => {
            emit(Event::Shrinking);
            search.counterexample = Some(trial.shrink(failure));
        }
        failure => search.counterexample = failure,
    }
    Ok(search)
}

/// Three quarters of the sizes are small; the rest grow to a thousand.
fn random_plans(seed: u64, runs: usize, draws: bool, generates: bool) -> Vec<Plan> {
    let mut random = fastrand::Rng::with_seed(seed);
    let plan = |index: usize| {
        let progress = index as f64 / runs as f64;
        let size = if progress < 0.75 {
            1.0 + 12.0 * progress
        } else {
            10.0 * 100_f64.powf(4.0 * progress - 3.0)
        };
        let (seed, size) =
            (random.u32(..1 << 31), NonZeroU32::new(size as u32).unwrap_or(NonZeroU32::MIN));
        match generates && (!draws || index.is_multiple_of(2)) {
            true => Plan::Generated(Recipe { seed: seed.into(), size, shape: String::new() }),
            false => Plan::Drawn { seed, size },
        }
    };
    (0..runs).map(plan).collect()
}

impl Trial<'_> {
    /// `None` if the input is not valid.
    fn follow(&self, plan: &Plan) -> Result<Option<CaseReport>> {
        match plan {
            Plan::Given(input) => self.judge_if_valid(input.clone()),
            Plan::Drawn { seed, size } => {
                let mut random = fastrand::Rng::with_seed((*seed).into());
                let domains = self.domains.iter().flatten();
                self.judge_if_valid(
                    domains
                        .map(|domain| draw::value(domain, size.get() as usize, &mut random))
                        .collect(),
                )
            }
            Plan::Generated(recipe) => {
                let input = self.toolkit.generate(recipe)?;
                if self.has_ranges {
                    return self.judge_if_valid(input);
                }
                let (seed, size) = (recipe.seed, recipe.size);
                (self.problem.signature.check_bounds(&input)).map_err(|cause| {
                    anyhow!(
                        "with seed {seed} and size {size}, the generator broke a bound of {cause}"
                    )
                })?;
                ensure!(
                    self.toolkit.is_valid(&input)?,
                    "with seed {seed} and size {size}, the validator refuses the generator's input"
                );
                self.judge(input).map(Some)
            }
        }
    }

    fn judge_if_valid(&self, input: Vec<Value>) -> Result<Option<CaseReport>> {
        let is_valid =
            self.signature.check_bounds(&input).is_ok() && self.toolkit.is_valid(&input)?;
        is_valid.then(|| self.judge(input)).transpose()
    }

    fn judge(&self, input: Vec<Value>) -> Result<CaseReport> {
        let expected = Arc::new(self.toolkit.answer(&input)?);
        self.judge.judge_example(
            self.problem,
            &self.program,
            Arc::new(Example { input, expected }),
            self.problem.limits,
        )
    }

    /// The smallest input found that fails with the same verdict.
    fn shrink(&self, mut failure: CaseReport) -> CaseReport {
        let deadline = Instant::now() + SHRINKING_TIME;
        shrink::minimise(&self.signature, failure.example.input.clone(), |candidate| {
            if Instant::now() > deadline {
                return ControlFlow::Break(());
            }
            // An input that the reference cannot answer is no counterexample.
            let smaller = self
                .judge_if_valid(candidate.to_vec())
                .ok()
                .flatten()
                .filter(|case| case.verdict == failure.verdict);
            ControlFlow::Continue(smaller.map(|smaller| failure = smaller).is_some())
        });
        failure
    }
}
