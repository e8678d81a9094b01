use crate::kit::*;

programs!(reference, generator);

fn reference(mut strings: Vec<String>, n: usize) -> Vec<String> {
    strings.sort();
    strings.sort_by_key(|word| word.as_bytes()[n]);
    strings
}

/// `size` words of up to `size` letters, half the time from so few that many tie.
fn generator(rng: Rng, size: usize, _shape: String) -> (Vec<String>, usize) {
    let longest = size.min(100);
    let (n, letters) = (rng.count(0..=longest - 1), rng.pick(&["abz", LOWER]));
    ((0..size.min(50)).map(|_| rng.word(n + 1..=longest, letters)).collect(), n)
}
