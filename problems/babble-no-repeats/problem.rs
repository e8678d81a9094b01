use crate::kit::*;

programs!(reference, generator);

const SOUNDS: [&str; 4] = ["aya", "ye", "woo", "ma"];

fn reference(babbling: Vec<String>) -> usize {
    babbling.iter().filter(|word| can_say(word, "")).count()
}

fn can_say(word: &str, previous: &str) -> bool {
    let starts = |sound| word.strip_prefix(sound).is_some_and(|rest| can_say(rest, sound));
    word.is_empty() || SOUNDS.into_iter().filter(|sound| *sound != previous).any(starts)
}

/// `size` words of sounds, some with a sound or a letter put in anywhere.
fn generator(rng: Rng, size: usize, _shape: String) -> (Vec<String>,) {
    let word = |_| {
        let sounds = rng.count(1..=size.min(9));
        let mut word: String = (0..sounds).map(|_| rng.pick(&SOUNDS)).collect();
        if rng.chance(0.4) {
            word.insert_str(rng.count(0..=word.len()), rng.pick(&["ye", "woo", "a", "o", "z"]));
        }
        word
    };
    ((0..size.min(100)).map(word).collect(),)
}
