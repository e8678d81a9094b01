use crate::kit::*;

programs!(reference, generator, validator);

fn reference(s: String) -> String {
    let recase = |(index, letter): (usize, char)| match index % 2 {
        0 => letter.to_ascii_uppercase(),
        _ => letter.to_ascii_lowercase(),
    };
    let words: Vec<String> =
        s.split(' ').map(|word| word.char_indices().map(recase).collect()).collect();
    words.join(" ")
}

/// `size` characters, about a quarter of them spaces unless it is `one-word`.
fn generator(rng: Rng, size: usize, shape: String) -> (String,) {
    let rest = size.min(1000) - 1;
    let letters = [LOWER, UPPER].concat();
    let spaces = " ".repeat(if shape == "one-word" { 0 } else { 17 });
    let mut s = rng.word(rest..=rest, &format!("{letters}{spaces}"));
    s.insert_str(rng.count(0..=rest), &rng.word(1..=1, &letters));
    (s,)
}

fn validator(s: String) -> bool {
    !s.trim().is_empty()
}
