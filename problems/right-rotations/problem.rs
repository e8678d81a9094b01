use crate::kit::*;

programs!(reference, generator);

fn reference(a: String, b: String) -> i64 {
    b.repeat(2).find(&a).map_or(-1, |start| start as i64)
}

/// A word of `size` letters and a rotation of it, or now and then a shuffle.
fn generator(rng: Rng, size: usize, _shape: String) -> (String, String) {
    let length = size.min(99);
    let a = rng.word(length..=length, rng.pick(&["ab", LOWER]));
    let (front, back) = a.split_at(rng.count(0..=length));
    let b = if rng.chance(0.25) {
        rng.shuffled(a.chars()).into_iter().collect()
    } else {
        format!("{back}{front}")
    };
    (a, b)
}
