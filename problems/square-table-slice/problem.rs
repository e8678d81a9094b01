use crate::kit::*;

programs!(reference, generator, validator);

const LONGEST: i64 = 100_000;

fn reference(n: i64, left: i64, right: i64) -> Vec<i64> {
    (left..=right).map(|index| (index / n).max(index % n) + 1).collect()
}

/// A slice of up to three rows of a table of side `size`, or else the `longest`.
fn generator(rng: Rng, size: usize, shape: String) -> (i64, i64, i64) {
    let n = size.min(10_000_000) as i64;
    let wanted = if shape == "longest" { LONGEST } else { rng.int(1..=3 * n) };
    let length = wanted.min(LONGEST).min(n * n);
    let left = rng.int(0..=n * n - length);
    (n, left, left + length - 1)
}

fn validator(n: i64, left: i64, right: i64) -> bool {
    right < n * n && right - left < LONGEST
}
