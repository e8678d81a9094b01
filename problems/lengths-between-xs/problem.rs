use crate::kit::*;

programs!(reference, generator);

fn reference(my_string: String) -> Vec<usize> {
    my_string.split('x').map(str::len).collect()
}

fn generator(rng: Rng, size: usize, shape: String) -> (String,) {
    let length = size.min(100_000);
    let alphabet = match shape.as_str() {
        "many-xs" => "abx",
        "no-x" => "awyz",
        _ => LOWER,
    };
    (rng.word(length..=length, alphabet),)
}
