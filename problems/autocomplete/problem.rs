use crate::kit::*;

programs!(reference, generator, validator);

/// Each word of a group that shares its first `typed` letters needs one more, if it has one.
fn reference(words: Vec<String>) -> usize {
    let words = sorted(words.iter().map(String::as_bytes));
    let (mut groups, mut total) = (vec![(&words[..], 0)], 0);
    while let Some((group, typed)) = groups.pop() {
        total += group.iter().filter(|word| word.len() > typed).count();
        let parts = group.chunk_by(|a, b| a.get(typed) == b.get(typed));
        groups.extend(parts.filter(|part| part.len() > 1).map(|part| (part, typed + 1)));
    }
    total
}

/// `size` words of two letters or of all the `letters`, or `long` ones that start alike.
fn generator(rng: Rng, size: usize, shape: String) -> (Vec<String>,) {
    let count = size.clamp(2, 100_000);
    let words = match shape.as_str() {
        "letters" => rng.distinct_words(count, 1..=10, LOWER),
        "long" => {
            let endings = rng.distinct_words(count.min(1000), 1..=9, LOWER);
            endings
                .iter()
                .map(|ending| "a".repeat(rng.count(0..=count.min(500))) + "b" + ending)
                .collect()
        }
        _ => rng.distinct_words(count.min(10_000), 1..=count.ilog2() as usize + 3, "ab"),
    };
    (words,)
}

fn validator(words: Vec<String>) -> bool {
    words.concat().len() <= 1_000_000
}
