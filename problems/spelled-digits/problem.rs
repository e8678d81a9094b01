use crate::kit::*;

programs!(reference, generator, validator);

const WORDS: [&str; 10] =
    ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];

fn reference(numbers: String) -> i64 {
    read(&numbers).unwrap_or_default()
}

fn read(mut rest: &str) -> Option<i64> {
    let mut number = 0;
    while !rest.is_empty() {
        let digit = WORDS.iter().position(|word| rest.starts_with(word))?;
        number = 10 * number + digit as i64;
        rest = &rest[WORDS[digit].len()..];
    }
    Some(number)
}

/// Up to `size` words, as many as fit.
fn generator(rng: Rng, size: usize, _shape: String) -> (String,) {
    let mut numbers = rng.pick(&WORDS[1..]).to_owned();
    for word in (1..size.min(15)).map(|_| rng.pick(&WORDS)) {
        if numbers.len() + word.len() <= 50 {
            numbers += word;
        }
    }
    (numbers,)
}

fn validator(numbers: String) -> bool {
    !numbers.starts_with("zero") && read(&numbers).is_some()
}
