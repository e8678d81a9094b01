//! A problem's valid inputs, with their answers.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use judge_model::problem::{BoundsStatus, Example, Maker, Recipe, Role, Signature};
use judge_model::random::Rng;
use judge_model::value::Value;

use super::lenience::Lenience;
use super::plan::{LARGE, Plan, generated_plans, random_plans};
use super::{Doubt, RangeOption, StressError, assume, enumerate};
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
    /// Why nothing vouches for the inputs, if so.
    pub doubt: Option<Doubt>,
    /// Set where the reference may fail on an input without being at fault.
    pub(super) lenience: Option<Lenience>,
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
        let problem = toolkit.problem;
        let has_maker = [Role::Generator, Role::Validator].map(|role| problem.programs.has(role));
        if !problem.bounds_suffice && !has_maker.contains(&true) {
            return Err(StressError::NoInputs(problem.id.clone()));
        }
        Inputs::of_problem(toolkit, ranges, on_assumed)
    }

    /// Unlike [`Inputs::new`], it makes do with inputs in doubt, and takes a stand-in generator's.
    /// The reference then has only `time` for each.
    pub(super) fn for_search(
        toolkit: &'a Toolkit<'a>,
        ranges: &[RangeOption],
        time: Duration,
        on_assumed: &mut dyn FnMut(String),
    ) -> Result<Inputs<'a>, StressError> {
        let inputs = match toolkit.generator {
            Some(_) => Inputs::of_stand_in(toolkit, ranges)?,
            None => Inputs::of_problem(toolkit, ranges, on_assumed)?,
        };
        let is_lenient = toolkit.generator.is_some() || inputs.doubt.is_some();
        Ok(Inputs { lenience: is_lenient.then(|| Lenience::new(time)), ..inputs })
    }

    fn of_stand_in(
        toolkit: &'a Toolkit<'a>,
        ranges: &[RangeOption],
    ) -> Result<Inputs<'a>, StressError> {
        let (problem, inputs) = (toolkit.problem, Inputs::undrawn(toolkit, ranges)?);
        // The generator may know rules that the bounds do not, unless the problem rules that out.
        let can_check = problem.programs.has(Role::Validator)
            || problem.bounds_status == BoundsStatus::SaidToSuffice
                && assume::is_closed(&inputs.signature);
        Ok(Inputs { can_check, ..inputs })
    }

    fn of_problem(
        toolkit: &'a Toolkit<'a>,
        ranges: &[RangeOption],
        on_assumed: &mut dyn FnMut(String),
    ) -> Result<Inputs<'a>, StressError> {
        let (problem, has_ranges) = (toolkit.problem, !ranges.is_empty());
        let mut inputs = Inputs::undrawn(toolkit, ranges)?;
        let has_generator = problem.programs.has(Role::Generator);
        if problem.signature.query.is_some() && !has_generator {
            return Ok(Inputs { can_check: true, draws: true, ..inputs });
        }
        let has_validator = problem.programs.has(Role::Validator);
        let can_check = problem.bounds_suffice || has_validator;
        let doubt = match problem.bounds_status {
            _ if has_generator || has_validator => None,
            _ if assume::is_closed(&inputs.signature) => {
                (!problem.bounds_suffice).then_some(Doubt::MoreRules)
            }
            BoundsStatus::Proposed => Some(Doubt::Unconfirmed),
            BoundsStatus::Written | BoundsStatus::SaidToSuffice => Some(Doubt::OpenBounds),
        };
        // A generator knows nothing of `--range`, so it may never hit it.
        let draws = !has_generator
            || problem.bounds_suffice
            || can_check
                && (has_ranges || problem.recipes().any(|case| case.maker == Maker::Bounds));
        if draws {
            assume::open_bounds(&mut inputs.signature, problem, on_assumed)?;
        }
        Ok(Inputs { can_check, doubt, draws, ..inputs })
    }

    fn undrawn(
        toolkit: &'a Toolkit<'a>,
        ranges: &[RangeOption],
    ) -> Result<Inputs<'a>, StressError> {
        let mut signature = toolkit.problem.signature.clone();
        if signature.query.is_some() && !ranges.is_empty() {
            return Err(StressError::RangeOfTables);
        }
        ranges.iter().try_for_each(|range| range.apply(&mut signature))?;
        Ok(Inputs {
            toolkit,
            signature,
            can_check: false,
            doubt: None,
            lenience: None,
            draws: false,
            has_ranges: !ranges.is_empty(),
            is_outgrown: AtomicBool::new(false),
        })
    }

    /// Every input within the bounds, simplest first, if there are at most `limit`.
    pub fn all(&self, limit: usize) -> Option<Vec<Plan>> {
        let is_countable = self.draws && self.signature.query.is_none();
        let inputs = is_countable.then(|| enumerate::all(&self.signature, limit))??;
        Some(inputs.into_iter().map(Plan::Given).collect())
    }

    pub fn random(&self, rng: &Rng, runs: usize) -> Vec<Plan> {
        if self.toolkit.generator.is_some() {
            return generated_plans(rng, runs);
        }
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
        if let (Some(lenience), Maker::Generator) = (&self.lenience, recipe.maker) {
            return self
                .of_generator(recipe, lenience)
                .map_err(|error| self.toolkit.blame(recipe, error));
        }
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

    /// A stand-in generator's input is valid, but may be too large for a brute force.
    fn of_generator(&self, recipe: &Recipe, lenience: &Lenience) -> Result<Option<Arc<Example>>> {
        if lenience.is_outgrown(recipe.size.get()) {
            return Ok(None);
        }
        let input = match self.has_ranges {
            true => self.toolkit.generate(recipe)?,
            false => self.toolkit.valid_input(recipe)?,
        };
        if self.has_ranges && !self.admits(&input)? {
            return Ok(None);
        }
        let expected = lenience.answer_if_small_enough(self.toolkit, &input, recipe.size.get())?;
        Ok(expected.map(|expected| Arc::new(Example { input, expected: expected.into() })))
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
        if !self.admits(&input)? {
            return Ok(None);
        }
        let expected = match &self.lenience {
            Some(lenience) => lenience.answer_if_any(self.toolkit, &input)?,
            None => Some(self.toolkit.answer(&input)?),
        };
        Ok(expected.map(|expected| Arc::new(Example { input, expected: expected.into() })))
    }

    fn admits(&self, input: &[Value]) -> Result<bool> {
        Ok(self.signature.check_bounds(input).is_ok() && self.toolkit.is_valid(input)?)
    }

    /// Why there was no input to try.
    pub fn nothing_valid(&self) -> Error {
        match self.lenience.as_ref().and_then(Lenience::take_fault) {
            Some(fault) => fault.into(),
            None if self.has_ranges => StressError::NothingInRange.into(),
            None => StressError::NothingValid.into(),
        }
    }
}
