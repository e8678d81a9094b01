use crate::kit::*;

programs!(reference, generator);

fn reference(stones: Vec<i64>, k: usize) -> i64 {
    let can_cross = |person| stones.split(|&stone| stone >= person).all(|sunk| sunk.len() < k);
    let strengths = sorted(stones.clone());
    strengths[strengths.partition_point(|&person| can_cross(person)) - 1]
}

/// `size` stones. When they are `rising` or `falling`, `k` is half of them.
fn generator(rng: Rng, size: usize, shape: String) -> (Vec<i64>, usize) {
    let count = size.min(200_000);
    let stones = rng.ints(count, 1..=(count as i64).pow(2).min(200_000_000));
    match shape.as_str() {
        "rising" => (sorted(stones), count.div_ceil(2)),
        "falling" => (sorted(stones).into_iter().rev().collect(), count.div_ceil(2)),
        _ => (stones, rng.count(1..=count.isqrt())),
    }
}
