use crate::kit::*;

programs!(reference, generator);

fn reference(keymap: Vec<String>, targets: Vec<String>) -> Vec<i64> {
    let presses = |letter| keymap.iter().filter_map(|key| Some(key.find(letter)? as i64 + 1)).min();
    let total = |target: &String| target.chars().map(presses).sum::<Option<i64>>().unwrap_or(-1);
    targets.iter().map(total).collect()
}

/// `size` targets over a few letters, which a few keys may or may not all have.
fn generator(rng: Rng, size: usize, _shape: String) -> (Vec<String>, Vec<String>) {
    let size = size.min(100);
    let letters = &UPPER[25 - size.min(25)..];
    let keymap = (0..rng.count(1..=3)).map(|_| rng.word(size / 2 + 1..=size, letters)).collect();
    (keymap, (0..size).map(|_| rng.word(1..=size.div_ceil(2), letters)).collect())
}
