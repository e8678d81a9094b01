use crate::kit::*;

programs!(reference, generator, validator);

fn reference(spell: Vec<String>, dic: Vec<String>) -> i64 {
    let letters = tally(spell.concat().chars());
    if dic.iter().any(|word| tally(word.chars()) == letters) { 1 } else { 2 }
}

fn generator(rng: Rng, size: usize, _shape: String) -> (Vec<String>, Vec<String>) {
    let alphabet: Vec<String> = LOWER.chars().map(String::from).collect();
    let spell = rng.sample(&alphabet, size.clamp(2, 10));
    // These words all lack the first letter.
    let mut dic = rng.distinct_words(size.min(10), 1..=spell.len(), &spell[1..].concat());
    if rng.chance(0.5) {
        dic[0] = rng.shuffled(spell.clone()).concat();
    }
    (spell, rng.shuffled(dic))
}

fn validator(spell: Vec<String>, dic: Vec<String>) -> bool {
    let letters = spell.concat();
    let covers = |word: &str, other: &str| other.chars().all(|letter| word.contains(letter));
    let full: Vec<_> = dic.iter().filter(|word| covers(word, &letters)).collect();
    full.len() <= 1 && full.iter().all(|word| covers(&letters, word))
}
