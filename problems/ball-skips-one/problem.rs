use crate::kit::*;

programs!(reference, generator, validator);

fn reference(numbers: Vec<usize>, k: usize) -> usize {
    (1..k).fold(1, |player, _| (player + 1) % numbers.len() + 1)
}

/// `size` players.
fn generator(rng: Rng, size: usize, _shape: String) -> (Vec<usize>, usize) {
    ((1..=size.clamp(3, 99)).collect(), rng.count(1..=999))
}

fn validator(numbers: Vec<usize>, _k: usize) -> bool {
    numbers.last() == Some(&numbers.len())
}
