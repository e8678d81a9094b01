use crate::kit::*;

programs!(reference, generator, validator);

/// `None` once it exceeds `limit`.
fn lcm(numbers: &[i64], limit: i64) -> Option<i64> {
    numbers.iter().try_fold(1, |a, &b| Some(a / gcd(a, b) * b).filter(|&lcm| lcm <= limit))
}

fn reference(arr: Vec<i64>) -> i64 {
    lcm(&arr, i64::MAX).unwrap_or_default()
}

/// `size` numbers, with an answer that trying multiples one by one can still reach.
fn generator(rng: Rng, size: usize, _shape: String) -> (Vec<i64>,) {
    let mut arr = Vec::new();
    while arr.len() < size.min(15) {
        arr.push(rng.int(1..=100));
        if lcm(&arr, 5_000_000).is_none() {
            arr.pop();
        }
    }
    (rng.shuffled(arr),)
}

fn validator(arr: Vec<i64>) -> bool {
    lcm(&arr, i32::MAX.into()).is_some()
}
