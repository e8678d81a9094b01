use crate::kit::*;

programs!(reference);

fn reference(word: String) -> usize {
    let mut words = Vec::new();
    let mut pending = vec![String::new()];
    while let Some(prefix) = pending.pop() {
        if prefix.len() < 5 {
            pending.extend("AEIOU".chars().map(|vowel| format!("{prefix}{vowel}")));
        }
        words.push(prefix);
    }
    // The empty string stands in for `word` itself.
    words.iter().filter(|&other| *other < word).count()
}
