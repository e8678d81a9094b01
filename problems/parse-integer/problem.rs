use crate::kit::*;

programs!(reference, generator, validator);

fn reference(s: String) -> i64 {
    let magnitude = s.chars().filter_map(|letter| letter.to_digit(10)).fold(0, |a, b| 10 * a + b);
    i64::from(magnitude) * if s.starts_with('-') { -1 } else { 1 }
}

/// Up to `size` digits, with or without a sign.
fn generator(rng: Rng, size: usize, _shape: String) -> (String,) {
    let sign = rng.pick(&["", "+", "-"]);
    let rest = rng.word(0..=size.min(5 - sign.len()) - 1, DIGITS);
    (format!("{sign}{}{rest}", rng.int(1..=9)),)
}

fn validator(s: String) -> bool {
    s.parse::<i64>().is_ok() && !s.trim_start_matches(['+', '-']).starts_with('0')
}
