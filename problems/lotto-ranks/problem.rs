use crate::kit::*;

programs!(reference, generator, validator);

fn reference(lottos: Vec<i64>, win_nums: Vec<i64>) -> [usize; 2] {
    let misses = lottos.iter().filter(|number| !win_nums.contains(number));
    let certain_misses = misses.clone().filter(|&&number| number != 0);
    [certain_misses.count(), misses.count()].map(|count| (count + 1).min(6))
}

/// Any number of matches is as likely, and up to `size` numbers are unreadable.
fn generator(rng: Rng, size: usize, _shape: String) -> (Vec<i64>, Vec<i64>) {
    let numbers = rng.distinct_ints(12, 1..=45);
    let misses = rng.count(0..=6);
    let mut ticket = rng.shuffled(numbers[misses..misses + 6].to_vec());
    ticket[..rng.count(0..=size.min(6))].fill(0);
    (rng.shuffled(ticket), numbers[..6].to_vec())
}

fn validator(lottos: Vec<i64>, _win_nums: Vec<i64>) -> bool {
    all_distinct(lottos.into_iter().filter(|&number| number != 0))
}
