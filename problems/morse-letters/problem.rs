use crate::kit::*;

programs!(reference, generator, validator);

const CODES: [&str; 26] = [
    ".-", "-...", "-.-.", "-..", ".", "..-.", "--.", "....", "..", ".---", "-.-", ".-..", "--",
    "-.", "---", ".--.", "--.-", ".-.", "...", "-", "..-", "...-", ".--", "-..-", "-.--", "--..",
];

fn reference(letter: String) -> String {
    letter.split(' ').filter_map(decode).collect()
}

fn decode(code: &str) -> Option<char> {
    LOWER.chars().zip(CODES).find(|&(_, known)| known == code).map(|(letter, _)| letter)
}

/// `size` codes. Any 200 fit the length.
fn generator(rng: Rng, size: usize, _shape: String) -> (String,) {
    let codes: Vec<_> = (0..size.min(200)).map(|_| rng.pick(&CODES)).collect();
    (codes.join(" "),)
}

fn validator(letter: String) -> bool {
    letter.split(' ').all(|code| decode(code).is_some())
}
