use crate::kit::*;

programs!(reference, generator, validator);

const NAMES: [&str; 10] =
    ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];

fn reference(s: String) -> i64 {
    read(&s).unwrap_or_default()
}

fn read(mut text: &str) -> Option<i64> {
    let mut number = 0;
    while !text.is_empty() {
        (number, text) = (0..).zip(NAMES).find_map(|(digit, name)| {
            let rest = text.strip_prefix(name).or(text.strip_prefix(&digit.to_string()))?;
            Some((10 * number + digit, rest))
        })?;
        if !(1..=2_000_000_000).contains(&number) {
            return None;
        }
    }
    Some(number)
}

/// `size` digits, of which about half are named, or with `words` all.
fn generator(rng: Rng, size: usize, shape: String) -> (String,) {
    let least = 10_i64.pow(size.min(10) as u32 - 1);
    let number = rng.int(least..=(10 * least - 1).min(2_000_000_000));
    let spell = |digit: u8| match shape == "words" || rng.chance(0.5) {
        true => NAMES[usize::from(digit - b'0')].to_owned(),
        false => char::from(digit).to_string(),
    };
    (number.to_string().bytes().map(spell).collect(),)
}

fn validator(s: String) -> bool {
    read(&s).is_some()
}
