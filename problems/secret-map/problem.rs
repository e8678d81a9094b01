use crate::kit::*;

programs!(reference, generator, validator);

fn reference(n: usize, arr1: Vec<i64>, arr2: Vec<i64>) -> Vec<String> {
    let row = |(a, b): (i64, i64)| {
        (0..n).rev().map(|bit| if (a | b) & (1 << bit) == 0 { ' ' } else { '#' }).collect()
    };
    arr1.into_iter().zip(arr2).map(row).collect()
}

/// `size` rows. In `short` the numbers have any count of leading zeros.
fn generator(rng: Rng, size: usize, shape: String) -> (usize, Vec<i64>, Vec<i64>) {
    let n = size.min(16);
    let row = |_| {
        let bits = if shape == "short" { rng.count(0..=n) } else { n };
        rng.int(0..=(1 << bits) - 1)
    };
    (n, (0..n).map(row).collect(), (0..n).map(row).collect())
}

fn validator(n: usize, arr1: Vec<i64>, arr2: Vec<i64>) -> bool {
    arr1.iter().chain(&arr2).all(|row| row >> n == 0)
}
