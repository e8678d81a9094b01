use crate::kit::*;

programs!(reference, generator, validator);

fn pairs(text: &str) -> BTreeMap<Vec<u8>, usize> {
    let of_letters =
        text.as_bytes().windows(2).filter(|pair| pair.iter().all(u8::is_ascii_alphabetic));
    tally(of_letters.map(<[u8]>::to_ascii_lowercase))
}

fn reference(str1: String, str2: String) -> usize {
    let (first, second) = (pairs(&str1), pairs(&str2));
    let shared: usize =
        first.iter().map(|(pair, count)| count.min(second.get(pair).unwrap_or(&0))).sum();
    let all = first.values().chain(second.values()).sum::<usize>() - shared;
    (65536 * shared).checked_div(all).unwrap_or(65536)
}

/// Up to `size` characters from a few, or from all the `letters`.
fn generator(rng: Rng, size: usize, shape: String) -> (String, String) {
    let alphabet = if shape == "letters" { &[LOWER, UPPER].concat() } else { "aAbBzZaAbz 1_+" };
    let text = || rng.word((size / 2).clamp(2, 1000)..=size.clamp(2, 1000), alphabet);
    (text(), text())
}

fn validator(str1: String, str2: String) -> bool {
    (str1 + &str2).chars().all(|character| matches!(character, ' '..='~'))
}
