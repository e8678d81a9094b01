use crate::kit::*;

programs!(reference, generator);

fn reference(s: String) -> bool {
    let step =
        |depth: usize, mark| if mark == '(' { Some(depth + 1) } else { depth.checked_sub(1) };
    s.chars().try_fold(0, step) == Some(0)
}

/// `size` marks that are balanced, but for one `(` if it is odd. `deep` nests as far as it can,
/// and `early-close` has equal counts but closes once too soon.
fn generator(rng: Rng, size: usize, shape: String) -> (String,) {
    let length = size.min(100_000);
    let (pairs, opens) = (length / 2, if shape.starts_with("deep") { 1.0 } else { 0.5 });
    let paired = if shape.ends_with("early-close") && pairs > 0 {
        let after = rng.count(0..=(pairs - 1) / 10);
        balanced(&rng, pairs - 1 - after, opens) + ")(" + &balanced(&rng, after, opens)
    } else {
        balanced(&rng, pairs, opens)
    };
    (paired + &"(".repeat(length % 2),)
}

fn balanced(rng: &Rng, pairs: usize, chance_to_open: f64) -> String {
    let mut depth = 0;
    let mark = |left: usize| {
        let opens = depth == 0 || depth < left && rng.chance(chance_to_open);
        depth = if opens { depth + 1 } else { depth - 1 };
        if opens { '(' } else { ')' }
    };
    (1..=2 * pairs).rev().map(mark).collect()
}
