use crate::kit::*;

programs!(reference);

fn reference(s: String, n: usize) -> String {
    let shift = |letter: char| {
        let alphabet = if letter.is_ascii_uppercase() { UPPER } else { LOWER };
        alphabet.find(letter).map_or(letter, |at| char::from(alphabet.as_bytes()[(at + n) % 26]))
    };
    s.chars().map(shift).collect()
}
