use crate::kit::*;

programs!(reference, generator, validator);

const SOUNDS: [&str; 4] = ["aya", "ye", "woo", "ma"];

fn reference(babbling: Vec<String>) -> usize {
    babbling.iter().filter(|word| is_speakable(word)).count()
}

fn is_speakable(word: &str) -> bool {
    word.is_empty() || SOUNDS.iter().filter_map(|sound| word.strip_prefix(sound)).any(is_speakable)
}

/// `size` words of a few sounds, half of them with stray letters somewhere.
fn generator(rng: Rng, size: usize, _shape: String) -> (Vec<String>,) {
    let words = std::iter::repeat_with(|| {
        let mut word = rng.sample(&SOUNDS, rng.count(1..=4)).concat();
        if rng.chance(0.5) {
            word.insert_str(rng.count(0..=word.len()), &rng.word(1..=2, "aemowyz"));
        }
        word
    });
    (words.filter(|word| has_no_repeat(word)).take(size.min(100)).collect(),)
}

fn validator(babbling: Vec<String>) -> bool {
    babbling.iter().all(|word| has_no_repeat(word))
}

fn has_no_repeat(word: &str) -> bool {
    SOUNDS.iter().all(|sound| word.find(sound) == word.rfind(sound))
}
