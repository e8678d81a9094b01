use crate::kit::*;

programs!(reference, generator);

fn reference(sequence: Vec<i64>) -> i64 {
    // The best runs that end here, by adding this element and by subtracting it.
    let (mut adding, mut subtracting, mut best) = (0, 0, 0);
    for value in sequence {
        (adding, subtracting) = (subtracting.max(0) + value, adding.max(0) - value);
        best = best.max(adding).max(subtracting);
    }
    best
}

/// `size` values, whose signs may be `alternating` nearly throughout.
fn generator(rng: Rng, size: usize, shape: String) -> (Vec<i64>,) {
    let least = if shape == "alternating" { -1000 } else { -100_000 };
    let signs = [1, -1].into_iter().cycle().take(size.min(500_000));
    (signs.map(|sign| sign * rng.int(least..=100_000)).collect(),)
}
