use crate::kit::*;

programs!(reference, generator, validator);

fn reference(nums: Vec<i64>) -> usize {
    (nums.len() / 2).min(tally(nums).len())
}

/// About `size` creatures of any number of kinds, or all `distinct`, or one kind `short` of half.
fn generator(rng: Rng, size: usize, shape: String) -> (Vec<i64>,) {
    let half = size.min(10_000).div_ceil(2);
    let count = match shape.as_str() {
        "distinct" => 2 * half,
        "short" => (half - 1).max(1),
        _ => rng.count(1..=half + half / 2),
    };
    let kinds = rng.distinct_ints(count, 1..=200_000);
    (rng.shuffled(kinds.into_iter().cycle().take(2 * half)),)
}

fn validator(nums: Vec<i64>) -> bool {
    nums.len().is_multiple_of(2)
}
