//! A problem's valid inputs, with their answers.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use judge_model::problem::{Example, Maker, Recipe, Role, Signature};
use judge_model::random::Rng;
use judge_model::value::Value;

use super::plan::{LARGE, Plan, random_plans};
use super::{RangeOption, StressError, assume, enumerate};
use crate::error::{Error, Result};
use crate::toolkit::{Toolkit, draw};

/// However long the bounds let a list be.
const LARGEST_DRAW: u32 = 1_000_000;

pub struct Inputs<'a> {
    toolkit: &'a Toolkit<'a>,
    /// The problem's, with the bounds that `--range` gave or that were assumed.
    pub signature: Signature,
    /// Whether an input that the generator did not make can be told to be valid.
    pub can_check: bool,
    draws: bool,
    has_ranges: bool,
    /// Set once a program has failed on a large input, as a brute force will.
    is_outgrown: AtomicBool,
}

impl<'a> Inputs<'a> {
    pub fn new(
        toolkit: &'a Toolkit<'a>,
        ranges: &[RangeOption],
        on_assumed: &mut dyn FnMut(String),
    ) -> Result<Inputs<'a>, StressError> {
        let (problem, has_ranges) = (toolkit.problem, !ranges.is_empty());
        let mut signature = problem.signature.clone();
        ranges.iter().try_for_each(|range| range.apply(&mut signature))?;
        let has_generator = problem.programs.has(Role::Generator);
        let can_check = problem.bounds_suffice || problem.programs.has(Role::Validator);
        if !has_generator && !can_check {
            return Err(StressError::NoInputs(problem.id.clone()));
        }
        // A generator knows nothing of `--range`, so it may never hit it.
        let draws = !has_generator
            || problem.bounds_suffice
            || can_check
                && (has_ranges || problem.recipes().any(|case| case.maker == Maker::Bounds));
        if draws {
            assume::open_bounds(&mut signature, problem, on_assumed)?;
        }
        Ok(Inputs {
            toolkit,
            signature,
            can_check,
            draws,
            has_ranges,
            is_outgrown: AtomicBool::new(false),
        })
    }

    /// Every input within the bounds, simplest first, if there are at most `limit`.
    pub fn all(&self, limit: usize) -> Option<Vec<Plan>> {
        let inputs = self.draws.then(|| enumerate::all(&self.signature, limit))??;
        Some(inputs.into_iter().map(Plan::Given).collect())
    }

    pub fn random(&self, rng: &Rng, runs: usize) -> Vec<Plan> {
        let problem = self.toolkit.problem;
        // A problem's own cases know how large an input the site would try.
        let largest = match problem.recipes().map(|recipe| recipe.size.get()).max() {
            _ if self.has_ranges => {
                self.longest_bound().clamp(LARGE.into(), LARGEST_DRAW.into()) as u32
            }
            size => size.map_or(LARGE, |size| size.min(LARGE)),
        };
        random_plans(problem, rng, runs, self.draws.then_some(largest))
    }

    fn longest_bound(&self) -> i64 {
        let ranges = self.signature.params.iter().enumerate().flat_map(|(index, param)| {
            let counted = self.signature.is_count(index).then_some(&param.bounds.numbers);
            param.bounds.sizes().chain(counted)
        });
        ranges.filter_map(|range| range.max.fixed.as_ref()?.as_integer()).max().unwrap_or(0)
    }

    /// `None` if the plan's input is not valid, or is more than the programs can take.
    pub fn example(&self, plan: &Plan) -> Result<Option<Arc<Example>>> {
        self.toolkit.runner.check_cancel()?;
        let recipe = match plan {
            Plan::Given(input) => return self.example_of(input.clone()),
            Plan::Made(recipe) => recipe,
        };
        let is_large = recipe.size.get() > LARGE;
        if is_large && self.is_outgrown.load(Ordering::Relaxed) {
            return Ok(None);
        }
        // A user's generator need only know a named shape at the sizes of its own cases.
        let is_excused = !recipe.shape.is_empty() && !self.toolkit.problem.programs.are_linked();
        match self.made(recipe) {
            Err(Error::Program(_) | Error::Generating { .. }) if is_large => {
                self.is_outgrown.store(true, Ordering::Relaxed);
                Ok(None)
            }
            Err(Error::Generating { .. }) if is_excused => Ok(None),
            made => made,
        }
    }

    fn made(&self, recipe: &Recipe) -> Result<Option<Arc<Example>>> {
        match recipe.maker {
            Maker::Bounds => {
                draw(&self.signature, recipe, 0).map_or(Ok(None), |input| self.example_of(input))
            }
            Maker::Generator if self.has_ranges => {
                let input = self.toolkit.generate(recipe);
                self.example_of(input.map_err(|error| self.toolkit.blame(recipe, error))?)
            }
            Maker::Generator => self.toolkit.example(recipe).map(|example| Some(example.into())),
        }
    }

    pub fn example_of(&self, input: Vec<Value>) -> Result<Option<Arc<Example>>> {
        if self.signature.check_bounds(&input).is_err() || !self.toolkit.is_valid(&input)? {
            return Ok(None);
        }
        let expected = Arc::new(self.toolkit.answer(&input)?);
        Ok(Some(Arc::new(Example { input, expected })))
    }

    pub fn nothing_valid(&self) -> StressError {
        if self.has_ranges { StressError::NothingInRange } else { StressError::NothingValid }
    }
}
