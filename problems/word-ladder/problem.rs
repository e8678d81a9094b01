use crate::kit::*;

programs!(reference, generator, validator);

/// Links beyond those of a tree. Each can double the routes that a search of them all must try.
const MOST_CYCLES: usize = 6;

fn reference(begin: String, target: String, mut words: Vec<String>) -> usize {
    let mut queue = VecDeque::from([(begin, 0)]);
    while let Some((word, steps)) = queue.pop_front() {
        if word == target {
            return steps;
        }
        let reached = words.extract_if(.., |other| are_neighbours(&word, other));
        queue.extend(reached.map(|other| (other, steps + 1)));
    }
    0
}

fn are_neighbours(a: &str, b: &str) -> bool {
    a.bytes().zip(b.bytes()).filter(|(a, b)| a != b).count() == 1
}

/// `size` words, each a change of a recent one; in a `chain`, of the last one only.
fn generator(rng: Rng, size: usize, shape: String) -> (String, String, Vec<String>) {
    let (count, is_chain) = (size.clamp(3, 50), shape == "chain");
    let (reach, mut cycles) = if is_chain { (1, 0) } else { (5, MOST_CYCLES) };
    let length = if is_chain { 10 } else { rng.count(3..=count.min(10)) };
    let mut words = vec![rng.word(length..=length, "abc")];
    let mut refused = 0;
    while words.len() <= count {
        // Once stuck, any letter will do, and any word to start from.
        let (letters, reach) = if refused < 50 { ("abcd", reach) } else { (LOWER, count) };
        let mut word = rng.pick(&words[words.len().saturating_sub(reach)..]);
        let index = rng.count(0..=length - 1);
        word.replace_range(index..=index, &rng.word(1..=1, letters));
        let links = words.iter().filter(|other| are_neighbours(&word, other)).count();
        if words.contains(&word) || links > cycles + 1 {
            refused += 1;
        } else {
            (cycles, refused) = (cycles + 1 - links, 0);
            words.push(word);
        }
    }
    let begin = words.remove(0);
    let target = rng.pick(&words[count - reach.min(count)..]);
    (begin, target, rng.shuffled(words))
}

fn validator(begin: String, target: String, _words: Vec<String>) -> bool {
    begin != target
}
