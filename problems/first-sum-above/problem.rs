use crate::kit::*;

programs!(reference, generator, validator);

fn reference(numbers: Vec<i64>, n: i64) -> i64 {
    numbers.iter().fold(0, |total, number| if total > n { total } else { total + number })
}

/// `size` numbers.
fn generator(rng: Rng, size: usize, _shape: String) -> (Vec<i64>, i64) {
    let numbers = rng.ints(size.min(100), 1..=100);
    let n = rng.int(0..=numbers.iter().sum::<i64>() - 1);
    (numbers, n)
}

fn validator(numbers: Vec<i64>, n: i64) -> bool {
    n < numbers.iter().sum()
}
