use crate::kit::*;

programs!(reference, generator);

fn reference(n: i64) -> i64 {
    let root = n.isqrt();
    if root * root == n { n + 2 * root + 1 } else { -1 }
}

/// A square or its neighbour, with a root of up to `size` squared.
fn generator(rng: Rng, size: usize, _shape: String) -> (i64,) {
    let root = rng.int(1..=(size as i64).pow(2).min(7_071_067));
    ((root * root + rng.pick(&[-1, 0, 0, 1])).max(1),)
}
