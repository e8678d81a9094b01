use crate::kit::*;

programs!(reference, generator);

fn reference(target: usize) -> [usize; 2] {
    // With the darts equal, the fewest doubles and triples leave the most singles and bulls.
    let mut best = vec![(usize::MAX, 0); target + 61];
    best[0] = (0, 0);
    for score in 0..target {
        let (darts, multiples) = best[score];
        let throws = (1..=20).flat_map(|number| [(number, 0), (2 * number, 1), (3 * number, 1)]);
        for (points, multiple) in throws.chain([(50, 0)]) {
            best[score + points] = best[score + points].min((darts + 1, multiples + multiple));
        }
    }
    let (darts, multiples) = best[target];
    [darts, darts - multiples]
}

/// A target of up to 20 points for each unit of `size`.
fn generator(rng: Rng, size: usize, _shape: String) -> (usize,) {
    (rng.count(1..=(20 * size).min(100_000)),)
}
