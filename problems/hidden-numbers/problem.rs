use crate::kit::*;

programs!(reference, generator, validator);

fn reference(text: String) -> i64 {
    runs(&text).filter_map(|run| run.parse::<i64>().ok()).sum()
}

fn runs(text: &str) -> impl Iterator<Item = &str> {
    text.split(char::is_alphabetic).filter(|run| !run.is_empty())
}

/// Letters and numbers in turn, cut off at `size` characters.
fn generator(rng: Rng, size: usize, _shape: String) -> (String,) {
    let letters = [LOWER, UPPER].concat();
    let piece = |_| format!("{}{}", rng.word(1..=3, &letters), rng.int(1..=1000));
    let text: String = (0..size.min(1000)).map(piece).collect();
    (text[..size.min(1000)].to_owned(),)
}

fn validator(text: String) -> bool {
    runs(&text).all(|run| !run.starts_with('0') && matches!(run.parse(), Ok(1..=1000)))
}
