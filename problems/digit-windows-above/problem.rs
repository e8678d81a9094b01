use crate::kit::*;

programs!(reference, generator, validator);

fn reference(int_strs: Vec<String>, k: i64, s: usize, l: usize) -> Vec<i64> {
    let values = int_strs.iter().filter_map(|digits| digits[s..s + l].parse().ok());
    values.filter(|&value| value > k).collect()
}

/// `size` strings, which grow longer with `size`.
fn generator(rng: Rng, size: usize, _shape: String) -> (Vec<String>, i64, usize, usize) {
    let (s, l) = (rng.count(0..=size.min(99)), rng.count(1..=size.min(8)));
    let lengths = s + l..=(s + l + size).min(120);
    let int_strs = (0..size.min(10_000)).map(|_| rng.word(lengths.clone(), DIGITS)).collect();
    let least = 10_i64.pow(l as u32 - 1);
    (int_strs, rng.int(least..=10 * least - 1), s, l)
}

fn validator(int_strs: Vec<String>, k: i64, s: usize, l: usize) -> bool {
    k.to_string().len() == l && int_strs.iter().all(|digits| digits.len() >= s + l)
}
