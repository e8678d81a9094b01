use crate::kit::*;

programs!(reference, generator, validator);

fn reference(my_string: String) -> Vec<String> {
    my_string.split(' ').map(String::from).collect()
}

/// `size` words, as short as they must be to fit.
fn generator(rng: Rng, size: usize, _shape: String) -> (String,) {
    let count = size.min(500);
    let longest = (1000 / count - 1).min(8);
    let words: Vec<_> = (0..count).map(|_| rng.word(1..=longest, LOWER)).collect();
    (words.join(" "),)
}

fn validator(my_string: String) -> bool {
    !my_string.split(' ').any(str::is_empty)
}
