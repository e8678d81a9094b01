use crate::kit::*;

programs!(reference, generator, validator);

/// Every value takes, greedily, the unequal neighbours that include it.
fn reference(a: Vec<usize>) -> usize {
    let (mut lengths, mut first_free) = (vec![0; a.len()], vec![0; a.len()]);
    for (at, pair) in a.windows(2).enumerate().filter(|(_, pair)| pair[0] != pair[1]) {
        for &value in pair {
            if first_free[value] <= at {
                (lengths[value], first_free[value]) = (lengths[value] + 2, at + 2);
            }
        }
    }
    lengths.into_iter().max().unwrap_or(0)
}

/// `size` elements with a few values, or `many`.
fn generator(rng: Rng, size: usize, shape: String) -> (Vec<i64>,) {
    let count = size.min(500_000);
    let values = if shape == "many" { count } else { rng.count(2..=5).min(count) };
    (rng.ints(count, 0..=values as i64 - 1),)
}

fn validator(a: Vec<usize>) -> bool {
    a.iter().all(|&element| element < a.len())
}
