use crate::kit::*;

programs!(reference, generator, validator);

fn reference(my_strings: Vec<String>, parts: Vec<[usize; 2]>) -> String {
    my_strings.iter().zip(parts).map(|(text, [s, e])| &text[s..=e]).collect()
}

/// `size` strings of up to `size` letters.
fn generator(rng: Rng, size: usize, _shape: String) -> (Vec<String>, Vec<Vec<i64>>) {
    let size = size.min(100);
    let text_and_part = |_| {
        let text = rng.word(1..=size, LOWER);
        let part = sorted(rng.ints(2, 0..=text.len() as i64 - 1));
        (text, part)
    };
    (0..size).map(text_and_part).unzip()
}

fn validator(my_strings: Vec<String>, parts: Vec<[usize; 2]>) -> bool {
    my_strings.iter().zip(parts).all(|(text, [s, e])| s <= e && e < text.len())
}
