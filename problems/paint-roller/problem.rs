use crate::kit::*;

programs!(reference, generator);

fn reference(_n: i64, m: i64, mut section: Vec<i64>) -> usize {
    section.dedup_by(|next, start| *next < *start + m);
    section.len()
}

/// A wall of `size` sections, of which some or `all` need paint, and a roller that is mostly short.
fn generator(rng: Rng, size: usize, shape: String) -> (i64, i64, Vec<i64>) {
    let n = size.min(100_000) as i64;
    let count = if shape == "all" { n } else { rng.int(1..=n / 2 + 1) };
    let m = rng.int(1..=(2 * n.isqrt()).min(n));
    (n, m, sorted(rng.distinct_ints(count as usize, 1..=n)))
}
