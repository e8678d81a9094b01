use crate::kit::*;

programs!(reference, generator, validator);

fn reference(array: Vec<i64>, commands: Vec<[usize; 3]>) -> Vec<i64> {
    commands.into_iter().map(|[i, j, k]| sorted(array[i - 1..j].to_vec())[k - 1]).collect()
}

/// `size` numbers and half as many commands. With `ties`, the numbers take only three values.
fn generator(rng: Rng, size: usize, shape: String) -> (Vec<i64>, Vec<[usize; 3]>) {
    let length = size.min(100);
    let array = rng.ints(length, if shape == "ties" { 9..=11 } else { 1..=100 });
    let command = |_| {
        let i = rng.count(1..=length);
        let j = rng.count(i..=length);
        [i, j, rng.count(1..=j - i + 1)]
    };
    (array, (0..length.div_ceil(2)).map(command).collect())
}

fn validator(_array: Vec<i64>, commands: Vec<[usize; 3]>) -> bool {
    commands.iter().all(|&[i, j, k]| i + k - 1 <= j)
}
