use crate::kit::*;

programs!(reference, generator);

fn reference(new_id: String) -> String {
    let mut kept = new_id.to_lowercase();
    kept.retain(|letter| letter.is_alphanumeric() || "-_.".contains(letter));
    let parts: Vec<&str> = kept.split('.').filter(|part| !part.is_empty()).collect();
    let cut: String = parts.join(".").chars().take(15).collect();
    let mut id = cut.trim_end_matches('.').to_owned();
    while id.len() < 3 {
        id.push(id.chars().last().unwrap_or('a'));
    }
    id
}

/// `size` characters, of which many are dots or are dropped.
fn generator(rng: Rng, size: usize, _shape: String) -> (String,) {
    let length = size.min(1000);
    (rng.word(length..=length, "azAZ09-_......@[^/,"),)
}
