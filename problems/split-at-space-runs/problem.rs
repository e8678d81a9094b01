use crate::kit::*;

programs!(reference, generator, validator);

fn reference(my_string: String) -> Vec<String> {
    my_string.split_whitespace().map(String::from).collect()
}

/// `size` characters, of which many are spaces, but not all.
fn generator(rng: Rng, size: usize, _shape: String) -> (String,) {
    let others = size.min(1000) - 1;
    let mut text = rng.word(others..=others, &format!("{LOWER}{}", " ".repeat(16)));
    text.insert_str(rng.count(0..=others), &rng.word(1..=1, LOWER));
    (text,)
}

fn validator(my_string: String) -> bool {
    !my_string.trim().is_empty()
}
