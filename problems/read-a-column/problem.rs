use crate::kit::*;

programs!(reference, generator, validator);

fn reference(my_string: String, m: usize, c: usize) -> String {
    my_string.as_bytes().chunks(m).map(|row| char::from(row[c - 1])).collect()
}

fn generator(rng: Rng, size: usize, _shape: String) -> (String, usize, usize) {
    let length = size.min(1000);
    let widths: Vec<usize> = (1..=length).filter(|&width| length.is_multiple_of(width)).collect();
    let m = rng.pick(&widths);
    (rng.word(length..=length, LOWER), m, rng.count(1..=m))
}

fn validator(my_string: String, m: usize, _c: usize) -> bool {
    my_string.len().is_multiple_of(m)
}
