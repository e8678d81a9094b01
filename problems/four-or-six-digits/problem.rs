use crate::kit::*;

programs!(reference, generator);

fn reference(s: String) -> bool {
    matches!(s.len(), 4 | 6) && s.bytes().all(|byte| byte.is_ascii_digit())
}

/// Up to `size` digits, of which half the time one becomes a letter.
fn generator(rng: Rng, size: usize, _shape: String) -> (String,) {
    let mut s = rng.word(1..=size.min(8), DIGITS);
    if rng.chance(0.5) {
        let index = rng.count(0..=s.len() - 1);
        s.replace_range(index..=index, &rng.word(1..=1, rng.pick(&[LOWER, UPPER])));
    }
    (s,)
}
