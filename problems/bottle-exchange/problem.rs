use crate::kit::*;

programs!(reference, generator, validator);

fn reference(a: i64, b: i64, n: i64) -> i64 {
    // Each exchange uses up `a - b` bottles, and the last must leave at least `b`.
    (n - b) / (a - b) * b
}

/// Up to `size` bottles. An exchange loses at least 1 in 100, so that a recursion stays shallow.
fn generator(rng: Rng, size: usize, _shape: String) -> (i64, i64, i64) {
    let most = size.clamp(2, 1_000_000) as i64;
    let n = rng.int((most / 2).max(2)..=most);
    let a = rng.int(2..=rng.pick(&[n.isqrt(), n]));
    (a, rng.int(1..=a * 99 / 100), n)
}

fn validator(a: i64, b: i64, n: i64) -> bool {
    i32::try_from(reference(a, b, n)).is_ok()
}
