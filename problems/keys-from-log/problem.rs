use crate::kit::*;

programs!(reference, generator, validator);

const STEPS: [(i64, char); 4] = [(1, 'w'), (-1, 's'), (10, 'd'), (-10, 'a')];

fn reference(num_log: Vec<i64>) -> String {
    num_log.windows(2).filter_map(letter).collect()
}

fn letter(pair: &[i64]) -> Option<char> {
    STEPS.iter().find(|(step, _)| pair[0] + step == pair[1]).map(|&(_, letter)| letter)
}

/// A random walk of `size` values.
fn generator(rng: Rng, size: usize, _shape: String) -> (Vec<i64>,) {
    let start = rng.int(-100_000..=100_000);
    let walk = std::iter::successors(Some(start), |value| Some(value + rng.pick(&STEPS).0));
    (walk.take(size.clamp(2, 100_000)).collect(),)
}

fn validator(num_log: Vec<i64>) -> bool {
    num_log[0].abs() <= 100_000 && num_log.windows(2).all(|pair| letter(pair).is_some())
}
