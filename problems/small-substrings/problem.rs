use crate::kit::*;

programs!(reference, generator, validator);

fn reference(t: String, p: String) -> usize {
    t.as_bytes().windows(p.len()).filter(|&piece| piece <= p.as_bytes()).count()
}

/// `t` has `size` digits. `p` can be the `longest` allowed, and in `ties` many pieces equal it.
fn generator(rng: Rng, size: usize, shape: String) -> (String, String) {
    let length = size.min(10_000);
    let (digits, width) = match shape.as_str() {
        "longest" => (DIGITS, length.min(18)),
        "ties" => ("012", length.min(3)),
        _ => (DIGITS, rng.count(1..=length.min(18))),
    };
    let number = |length: usize| {
        [rng.word(1..=1, &digits[1..]), rng.word(length - 1..=length - 1, digits)].concat()
    };
    (number(length), number(width))
}

fn validator(t: String, p: String) -> bool {
    !t.starts_with('0') && !p.starts_with('0')
}
