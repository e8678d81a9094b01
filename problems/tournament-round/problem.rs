use crate::kit::*;

programs!(reference, generator, validator);

fn reference(_n: usize, a: usize, b: usize) -> usize {
    ((a - 1) ^ (b - 1)).ilog2() as usize + 1
}

/// `size` rounds, in any of which the two are as likely to meet.
fn generator(rng: Rng, size: usize, _shape: String) -> (usize, usize, usize) {
    let rounds = size.min(20);
    let n = 1 << rounds;
    let a = rng.count(0..=n - 1);
    let half = 1 << rng.count(0..=rounds - 1);
    let b = a ^ rng.count(half..=2 * half - 1);
    (n, a + 1, b + 1)
}

fn validator(n: usize, a: usize, b: usize) -> bool {
    n.is_power_of_two() && a != b
}
