use crate::kit::*;

programs!(reference, generator);

fn reference(n: i64, s: i64) -> Vec<i64> {
    if s < n { vec![-1] } else { (0..n).map(|index| (s + index) / n).collect() }
}

/// `size` numbers, with a sum up to its square.
fn generator(rng: Rng, size: usize, _shape: String) -> (i64, i64) {
    let n = size.min(10_000) as i64;
    (n, rng.int(1..=n * n))
}
