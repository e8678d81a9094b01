//! Where the inputs of a search come from.

use std::num::NonZeroU32;

use judge_model::problem::Recipe;
use judge_model::value::Value;

pub enum Plan {
    Given(Vec<Value>),
    Drawn { seed: u32, size: NonZeroU32 },
    Generated(Recipe),
}

impl Plan {
    /// A plan for another input of the same kind and size.
    pub fn reseeded(&self, random: &mut fastrand::Rng) -> Option<Plan> {
        let seed = new_seed(random);
        match self {
            Plan::Given(_) => None,
            Plan::Drawn { size, .. } => Some(Plan::Drawn { seed, size: *size }),
            Plan::Generated(recipe) => {
                Some(Plan::Generated(Recipe { seed: seed.into(), ..recipe.clone() }))
            }
        }
    }
}

/// Small enough for a generator in any language.
fn new_seed(random: &mut fastrand::Rng) -> u32 {
    random.u32(..1 << 31)
}

/// Three quarters of the sizes are small; the rest grow to a thousand.
pub fn random_plans(
    random: &mut fastrand::Rng,
    runs: usize,
    draws: bool,
    generates: bool,
) -> Vec<Plan> {
    let plan = |index: usize| {
        let progress = index as f64 / runs as f64;
        let size = if progress < 0.75 {
            1.0 + 12.0 * progress
        } else {
            10.0 * 100_f64.powf(4.0 * progress - 3.0)
        };
        let (seed, size) =
            (new_seed(random), NonZeroU32::new(size as u32).unwrap_or(NonZeroU32::MIN));
        match generates && (!draws || index.is_multiple_of(2)) {
            true => Plan::Generated(Recipe { seed: seed.into(), size, shape: String::new() }),
            false => Plan::Drawn { seed, size },
        }
    };
    (0..runs).map(plan).collect()
}
