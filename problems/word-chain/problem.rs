use crate::kit::*;

programs!(reference, generator);

fn reference(n: usize, words: Vec<String>) -> [usize; 2] {
    let is_mistake =
        |&i: &usize| words[..i].contains(&words[i]) || !words[i - 1].ends_with(&words[i][..1]);
    (1..words.len()).find(is_mistake).map_or([0, 0], |i| [i % n + 1, i / n + 1])
}

/// A chain of `size` words. In its second half, one may `repeat` another or `break` the chain.
/// By default the words are so short that they also repeat by chance.
fn generator(rng: Rng, size: usize, shape: String) -> (usize, Vec<String>) {
    let count = size.clamp(2, 100);
    let joints: Vec<String> = (0..=count).map(|_| rng.word(1..=1, "amz")).collect();
    let longest = if shape.is_empty() { 2 } else { 48 };
    let word = |ends: &[String]| ends.join(&rng.word(longest / 3..=longest, LOWER));
    let mut words: Vec<String> = joints.windows(2).map(word).collect();
    let at = rng.count(count / 2..=count - 1);
    if shape == "repeat" {
        let earlier = rng.shuffled(0..at).into_iter().find(|&i| joints[i] == joints[at]);
        words[at] = words[earlier.unwrap_or(0)].clone();
    } else if shape == "break" || shape.is_empty() && rng.chance(0.5) {
        words[at].replace_range(..1, "x");
    }
    (rng.count(2..=count.min(10)), words)
}
