use crate::kit::*;

programs!(reference, generator, validator);

fn reference(numbers: Vec<i64>) -> f64 {
    numbers.iter().sum::<i64>() as f64 / numbers.len() as f64
}

/// `size` numbers, of which the first are lowered until the mean is whole or a half.
fn generator(rng: Rng, size: usize, _shape: String) -> (Vec<i64>,) {
    let mut numbers = rng.ints(size.min(100), 0..=1000);
    let count = numbers.len() as i64;
    let mut excess = numbers.iter().sum::<i64>() % (count / gcd(count, 2));
    for number in &mut numbers {
        let cut = excess.min(*number);
        *number -= cut;
        excess -= cut;
    }
    (numbers,)
}

fn validator(numbers: Vec<usize>) -> bool {
    (2 * numbers.iter().sum::<usize>()).is_multiple_of(numbers.len())
}
