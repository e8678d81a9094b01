use crate::kit::*;

programs!(reference, generator, validator);

fn reference(s: String, skip: String, index: usize) -> String {
    let shifted = |letter: char| {
        let ring = LOWER.chars().cycle().skip_while(|&other| other != letter);
        ring.filter(|&other| !skip.contains(other)).nth(index)
    };
    s.chars().filter_map(shifted).collect()
}

/// `size` letters. With `far`, the ring is the shortest and the step is at least a whole turn.
fn generator(rng: Rng, size: usize, shape: String) -> (String, String, usize) {
    let (skipped, index) = match shape.as_str() {
        "far" => (10, rng.count(16..=20)),
        _ => (rng.count(1..=size.min(10)), rng.count(1..=20)),
    };
    let letters = String::from_iter(rng.shuffled(LOWER.chars()));
    let (skip, ring) = letters.split_at(skipped);
    let length = size.clamp(5, 50);
    (rng.word(length..=length, ring), skip.to_owned(), index)
}

fn validator(s: String, skip: String, _index: usize) -> bool {
    !s.chars().any(|letter| skip.contains(letter))
}
