use crate::kit::*;

programs!(reference, generator);

fn reference(strs: Vec<String>, t: String) -> i64 {
    // For the suffix that starts at each index.
    let mut fewest = vec![Some(0); t.len() + 1];
    for start in (0..t.len()).rev() {
        let fitting = strs.iter().filter(|piece| t[start..].starts_with(piece.as_str()));
        let rest = fitting.filter_map(|piece| fewest[start + piece.len()]).min();
        fewest[start] = rest.map(|count| count + 1);
    }
    fewest[0].unwrap_or(-1)
}

/// Up to `size` letters made of the pieces, unless the last is `spoiled`. Pieces of `one-letter`
/// fit everywhere.
fn generator(rng: Rng, size: usize, shape: String) -> (Vec<String>, String) {
    let length = size.min(20_000);
    let alphabet = if shape == "one-letter" { "a" } else { "abc" };
    let pieces = rng.distinct_words((2 + length / 2).min(100), 1..=5, alphabet);
    let mut text = rng.pick(&pieces);
    while text.len() + 5 <= length {
        text += &rng.pick(&pieces);
    }
    if shape == "spoiled" {
        text.replace_range(text.len() - 1.., "z");
    }
    (pieces, text)
}
