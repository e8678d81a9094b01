use crate::kit::*;

programs!(reference, generator);

fn reference(name: String) -> usize {
    let letters: Vec<usize> = name.bytes().map(|letter| usize::from(letter - b'A')).collect();
    let n = letters.len();
    let turns: usize = letters.iter().map(|&letter| letter.min(26 - letter)).sum();
    let reaches = (0..n).flat_map(|right| (0..n - right).map(move |left| (right, left)));
    let enough = reaches
        .filter(|&(right, left)| letters[right + 1..n - left].iter().all(|&letter| letter == 0));
    turns + enough.map(|(right, left)| right + left + right.min(left)).min().unwrap_or(0)
}

/// `size` letters, most of them `A`.
fn generator(rng: Rng, size: usize, _shape: String) -> (String,) {
    let letter = |_| rng.word(1..=1, if rng.chance(0.65) { "A" } else { UPPER });
    ((0..size.min(20)).map(letter).collect(),)
}
