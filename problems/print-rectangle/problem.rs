use crate::kit::*;

programs!(reference, generator);

fn reference(n: usize, m: usize) -> String {
    ("*".repeat(n) + "\n").repeat(m)
}

fn generator(rng: Rng, size: usize, shape: String) -> (usize, usize) {
    let (long, short) = (size.min(1000), rng.count(1..=size.min(100)));
    let is_wide = shape == "wide" || shape.is_empty() && rng.chance(0.5);
    if is_wide { (long, short) } else { (short, long) }
}
