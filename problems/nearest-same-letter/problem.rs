use crate::kit::*;

programs!(reference, generator);

fn reference(s: String) -> Vec<i64> {
    let gap = |(index, letter): (usize, char)| {
        s[..index].rfind(letter).map_or(-1, |before| (index - before) as i64)
    };
    s.char_indices().map(gap).collect()
}

/// `size` letters, of which the first comes again only at the very end.
fn generator(rng: Rng, size: usize, _shape: String) -> (String,) {
    let end = rng.word(1..=1, LOWER);
    let between = size.clamp(2, 10_000) - 2;
    (format!("{end}{}{end}", rng.word(between..=between, &LOWER.replace(&end, ""))),)
}
