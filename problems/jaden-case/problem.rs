use crate::kit::*;

programs!(reference, generator, validator);

fn reference(s: String) -> String {
    let recase = |(previous, letter): (char, char)| match previous {
        ' ' => letter.to_ascii_uppercase(),
        _ => letter.to_ascii_lowercase(),
    };
    " ".chars().chain(s.chars()).zip(s.chars()).map(recase).collect()
}

/// `size` characters.
fn generator(rng: Rng, size: usize, _shape: String) -> (String,) {
    let (length, letters) = (size.min(200), [LOWER, UPPER].concat());
    let mut s = rng.word(0..=1, " ");
    while s.len() < length {
        if length - s.len() > 1 && rng.chance(0.25) {
            s += &rng.word(1..=1, DIGITS);
        }
        s += &rng.word(1..=7, &letters);
        s += &" ".repeat(rng.pick(&[1, 1, 2, 3]));
    }
    s.truncate(length);
    (s,)
}

fn validator(s: String) -> bool {
    s.split_whitespace().all(|word| {
        let letters = word.strip_prefix(|first: char| first.is_ascii_digit()).unwrap_or(word);
        !letters.is_empty() && letters.chars().all(|letter| letter.is_ascii_alphabetic())
    })
}
