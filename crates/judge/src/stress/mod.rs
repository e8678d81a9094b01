//! Searches for an input on which a solution and a reference disagree, and shrinks it.

mod domain;
mod draw;
mod enumerate;
mod plan;
mod range;
mod shrink;

use std::ops::ControlFlow;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Result, bail, ensure};

pub use range::RangeOption;

use crate::finding::Refusal;
use crate::judging::{CaseReport, Judge, Toolkit};
use crate::language::Source;
use crate::parallel;
use crate::problem::{Example, Problem, Signature};
use crate::program::{Outcome, Program};
use crate::value::Value;
use crate::verdict::Verdict;
use domain::Domain;
use plan::{Plan, random_plans};

/// A failure that is slow to repeat is reported as far as it has been shrunk by then.
const SHRINKING_TIME: Duration = Duration::from_secs(30);
/// A domain of at most this many inputs is tried in full.
const SMALL_DOMAIN: usize = 1000;
/// How many times invalid inputs are made up for.
const RETRIES: usize = 4;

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
    pub counterexample: Option<CaseReport>,
}

struct Round<'a> {
    /// The plans that gave valid inputs.
    valid: Vec<&'a Plan>,
    failure: Option<CaseReport>,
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
    let has_ranges = !options.ranges.is_empty();
    // A generator knows nothing of `--range`, so it may never hit it.
    let draws = !has_generator || problem.bounds_suffice || has_ranges && can_check;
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
    let trial = Trial { judge, problem, program, toolkit, signature, domains, has_ranges };

    let whole = trial.domains.as_deref().and_then(|domains| enumerate::all(domains, SMALL_DOMAIN));
    search.is_exhaustive = whole.is_some();
    let mut random = fastrand::Rng::with_seed(options.seed);
    let mut plans = match whole {
        Some(inputs) => inputs.into_iter().map(Plan::Given).collect(),
        None => random_plans(&mut random, options.runs, draws, has_generator),
    };
    let mut failure = None;
    for _ in 0..=RETRIES {
        let round = trial.follow_all(&plans, emit)?;
        search.tried += round.valid.len();
        failure = round.failure;
        if failure.is_some() {
            break;
        }
        let again = round.valid.iter().cycle().take(options.runs.saturating_sub(search.tried));
        plans = again.filter_map(|plan| plan.reseeded(&mut random)).collect();
    }
    ensure!(
        search.tried > 0,
        "no input was valid; {}",
        if has_ranges { "widen --range" } else { "give the problem a generator" }
    );
    if failure.is_none() && !search.is_exhaustive && search.tried < options.runs {
        emit(Event::FellShort);
    }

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

impl Trial<'_> {
    /// Stops at the first failure.
    fn follow_all<'a>(&self, plans: &'a [Plan], emit: &mut dyn FnMut(Event)) -> Result<Round<'a>> {
        let (mut round, mut done) = (Round { valid: Vec::new(), failure: None }, 0);
        let follow = |plan: &Plan| self.follow(plan);
        parallel::for_each_in_order(plans, self.judge.settings.jobs, follow, |case| {
            let case = case?;
            round.valid.extend(case.as_ref().map(|_| &plans[done]));
            round.failure = case.filter(|case| case.verdict != Verdict::Passed);
            done += 1;
            emit(Event::Tried { done, total: plans.len() });
            Ok(if round.failure.is_some() {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            })
        })?;
        Ok(round)
    }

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
                if let Some(fault) = self.toolkit.generator_fault(&input)? {
                    bail!("with seed {} and size {}, {fault}", recipe.seed, recipe.size);
                }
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
