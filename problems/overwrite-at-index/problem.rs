use crate::kit::*;

programs!(reference, generator, validator);

fn reference(mut my_string: String, overwrite_string: String, s: usize) -> String {
    my_string.replace_range(s..s + overwrite_string.len(), &overwrite_string);
    my_string
}

fn generator(rng: Rng, size: usize, _shape: String) -> (String, String, usize) {
    let alphabet = [LOWER, UPPER, DIGITS].concat();
    let length = size.min(1000);
    let patch = rng.word(1..=length, &alphabet);
    let start = rng.count(0..=length - patch.len());
    (rng.word(length..=length, &alphabet), patch, start)
}

fn validator(my_string: String, overwrite_string: String, s: usize) -> bool {
    s + overwrite_string.len() <= my_string.len()
}
