use crate::kit::*;

programs!(reference, generator, validator);

const MOST_PRODUCT: i64 = i32::MAX as i64;

fn reference(n: i64, m: i64) -> [i64; 2] {
    [gcd(n, m), n * m / gcd(n, m)]
}

/// Two multiples of one factor. The factor and both multipliers are at most `size`.
fn generator(rng: Rng, size: usize, _shape: String) -> (i64, i64) {
    let up_to = |most: i64| rng.int(1..=most.min(size as i64));
    let factor = up_to(1000);
    let n = factor * up_to(1_000_000 / factor);
    let m = factor * up_to((MOST_PRODUCT / n).min(1_000_000) / factor);
    if rng.chance(0.5) { (n, m) } else { (m, n) }
}

fn validator(n: i64, m: i64) -> bool {
    n * m <= MOST_PRODUCT
}
