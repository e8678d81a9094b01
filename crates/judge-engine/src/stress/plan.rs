//! Where the inputs of a search come from: every shape and every size that `submit` uses.

use std::num::NonZeroU32;

use judge_model::draw::Shape;
use judge_model::problem::{Maker, Problem, Recipe, Role};
use judge_model::random::Rng;
use judge_model::value::Value;

/// Beyond this size an input is costly, and only a few are made.
pub const LARGE: u32 = 1000;

pub enum Plan {
    Given(Vec<Value>),
    Made(Recipe),
}

impl Plan {
    /// A plan for another input of the same kind and size.
    pub fn reseeded(&self, rng: &Rng) -> Option<Plan> {
        let Plan::Made(recipe) = self else { return None };
        // Small enough for a generator in any language.
        Some(Plan::Made(Recipe { seed: rng.int(0..=i32::MAX.into()), ..recipe.clone() }))
    }
}

/// For a generator that knows nothing of the problem's cases: ever larger inputs, with no shape.
pub fn generated_plans(rng: &Rng, runs: usize) -> Vec<Plan> {
    let plans = growing(&[recipe(Maker::Generator, "", LARGE)], runs);
    plans.into_iter().filter_map(|recipe| Plan::Made(recipe).reseeded(rng)).collect()
}

/// Mostly tiny inputs, then growing ones, then a few as large as any. `draws_up_to` is how large
/// an input that is drawn from the bounds may be, if any may be drawn.
pub fn random_plans(
    problem: &Problem,
    rng: &Rng,
    runs: usize,
    draws_up_to: Option<u32>,
) -> Vec<Plan> {
    let kinds = kinds(problem, draws_up_to);
    let can_repeat = |case: &&Recipe| case.maker == Maker::Generator || draws_up_to.is_some();
    let mut large: Vec<Recipe> = problem.recipes().filter(can_repeat).cloned().collect();
    let ladder = std::iter::successors(draws_up_to, |size| Some(size / 4));
    let shapes = ["", "few", "spread"].into_iter().cycle();
    large.extend(
        ladder
            .take_while(|size| *size > LARGE)
            .zip(shapes)
            .map(|(size, shape)| recipe(Maker::Bounds, shape, size)),
    );
    large.sort_by(|a, b| (a.size, &a.shape).cmp(&(b.size, &b.shape)));
    large.dedup_by(|a, b| (a.size, &a.shape, a.maker) == (b.size, &b.shape, b.maker));
    large.truncate(runs / 2);

    let recipes = growing(&kinds, runs - large.len()).into_iter().chain(large);
    recipes.filter_map(|recipe| Plan::Made(recipe).reseeded(rng)).collect()
}

fn growing(kinds: &[Recipe], count: usize) -> Vec<Recipe> {
    let recipes = kinds.iter().cycle().zip(0..count).map(|(kind, index)| {
        let progress = index as f64 / count as f64;
        let size = match progress < 0.75 {
            true => 1.0 + 12.0 * progress,
            false => 10.0 * (f64::from(LARGE) / 10.0).powf(4.0 * progress - 3.0),
        };
        recipe(kind.maker, &kind.shape, kind.size.get().min(size as u32))
    });
    recipes.collect()
}

/// Each maker and shape in turn, with the largest size that is safe for it.
fn kinds(problem: &Problem, draws_up_to: Option<u32>) -> Vec<Recipe> {
    let mut generated: Vec<Recipe> = Vec::new();
    for case in problem.recipes().filter(|case| case.maker == Maker::Generator) {
        match generated.iter_mut().find(|kind| kind.shape == case.shape) {
            Some(kind) => kind.size = kind.size.max(case.size),
            None => generated.push(case.clone()),
        }
    }
    if problem.programs.has(Role::Generator) {
        let size = generated.iter().map(|kind| kind.size.get()).max().unwrap_or(LARGE);
        generated.insert(0, recipe(Maker::Generator, "", size));
    }
    // Ties and small numbers find the most, so they come more often.
    let shapes = Shape::NAMED.iter().flat_map(|(name, _)| [*name, "small", "few"]);
    // The smallest input of all comes first.
    let shapes = ["least"].into_iter().chain(shapes);
    let drawn = draws_up_to
        .into_iter()
        .flat_map(|size| shapes.clone().map(move |shape| recipe(Maker::Bounds, shape, size)));
    let drawn: Vec<Recipe> = drawn.collect();
    let turns = 0..generated.len().max(drawn.len());
    let in_turn = |turn: usize| [&generated, &drawn].map(|kinds| kinds.iter().cycle().nth(turn));
    turns.flat_map(in_turn).flatten().cloned().collect()
}

fn recipe(maker: Maker, shape: &str, size: u32) -> Recipe {
    let size = NonZeroU32::new(size).unwrap_or(NonZeroU32::MIN);
    Recipe { maker, seed: 0, size, shape: shape.to_owned() }
}
