use crate::kit::*;

programs!(reference, generator, validator);

fn reference(num: i64, total: i64) -> Vec<i64> {
    let first = (total - sum_from_zero(num)) / num;
    (first..first + num).collect()
}

fn sum_from_zero(num: i64) -> i64 {
    (0..num).sum()
}

fn generator(rng: Rng, size: usize, _shape: String) -> (i64, i64) {
    let num = rng.int(1..=size.min(100) as i64);
    let least = sum_from_zero(num) % num;
    let most_shifts = ((1000 - least) / num).min(size as i64);
    (num, least + num * rng.int(0..=most_shifts))
}

fn validator(num: i64, total: i64) -> bool {
    (total - sum_from_zero(num)) % num == 0
}
