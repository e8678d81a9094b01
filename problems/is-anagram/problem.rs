use crate::kit::*;

programs!(reference, generator);

fn reference(before: String, after: String) -> i64 {
    i64::from(tally(before.chars()) == tally(after.chars()))
}

fn generator(rng: Rng, size: usize, shape: String) -> (String, String) {
    let length = size.min(999);
    let before = rng.word(length..=length, LOWER);
    let mut after = rng.shuffled(before.chars());
    if shape == "one-changed" {
        after[rng.count(0..=length - 1)] = rng.pick(&LOWER.chars().collect::<Vec<_>>());
    }
    (before, after.into_iter().collect())
}
