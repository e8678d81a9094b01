use crate::kit::*;

programs!(reference, generator, validator);

fn reference(my_string: String, num1: usize, num2: usize) -> String {
    let mut letters: Vec<char> = my_string.chars().collect();
    letters.swap(num1, num2);
    letters.into_iter().collect()
}

fn generator(rng: Rng, size: usize, _shape: String) -> (String, i64, i64) {
    let length = size.clamp(2, 99);
    let indices = rng.distinct_ints(2, 0..=length as i64 - 1);
    (rng.word(length..=length, LOWER), indices[0], indices[1])
}

fn validator(_my_string: String, num1: usize, num2: usize) -> bool {
    num1 != num2
}
