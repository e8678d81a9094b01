use crate::kit::*;

programs!(reference, generator);

fn reference(s: String) -> i64 {
    let mut rest = String::new();
    for letter in s.chars() {
        if rest.ends_with(letter) {
            rest.pop();
        } else {
            rest.push(letter);
        }
    }
    rest.is_empty().into()
}

/// About `size` letters that pair up like brackets: `removable`, or `nested` all the way. Two of
/// them are then `swapped`, which by default happens half the time.
fn generator(rng: Rng, size: usize, shape: String) -> (String,) {
    let pairs = size.min(1_000_000).div_ceil(2);
    let letters: Vec<char> = LOWER.chars().take(2 + pairs / 4).collect();
    let (mut s, mut open) = (Vec::new(), Vec::new());
    for _ in 0..pairs {
        while shape != "nested" && rng.chance(0.5) {
            s.extend(open.pop());
        }
        let letter = rng.pick(&letters);
        s.push(letter);
        open.push(letter);
    }
    s.extend(open.into_iter().rev());
    if shape == "swapped" || shape.is_empty() && rng.chance(0.5) {
        s.swap(rng.count(0..=pairs - 1), rng.count(pairs..=2 * pairs - 1));
    }
    (s.into_iter().collect(),)
}
