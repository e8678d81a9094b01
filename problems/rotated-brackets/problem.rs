use crate::kit::*;

programs!(reference, generator);

const PAIRS: [[char; 2]; 3] = [['(', ')'], ['[', ']'], ['{', '}']];

fn reference(s: String) -> usize {
    let is_balanced = |&start: &usize| {
        let mut awaited = Vec::new();
        for bracket in s[start..].chars().chain(s[..start].chars()) {
            match PAIRS.iter().find(|pair| pair[0] == bracket) {
                Some(pair) => awaited.push(pair[1]),
                None if awaited.pop() == Some(bracket) => {}
                None => return false,
            }
        }
        awaited.is_empty()
    };
    (0..s.len()).filter(is_balanced).count()
}

/// A rotation of about `size` balanced brackets: `flat`, `nested`, or with two of them `swapped`.
fn generator(rng: Rng, size: usize, shape: String) -> (String,) {
    let closing = match shape.as_str() {
        "flat" => 1.0,
        "nested" => 0.0,
        _ => 0.6,
    };
    let (mut brackets, mut awaited) = (Vec::new(), Vec::new());
    for _ in 0..size.min(1000).div_ceil(2) {
        let [open, close] = rng.pick(&PAIRS);
        brackets.push(open);
        awaited.push(close);
        while !awaited.is_empty() && rng.chance(closing) {
            brackets.extend(awaited.pop());
        }
    }
    brackets.extend(awaited.into_iter().rev());
    let [first, second] = [(); 2].map(|()| rng.count(0..=brackets.len() - 1));
    if shape == "swapped" {
        brackets.swap(first, second);
    }
    brackets.rotate_left(first);
    (brackets.into_iter().collect(),)
}
