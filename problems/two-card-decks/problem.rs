use crate::kit::*;

programs!(reference, generator, validator);

type Words = Vec<String>;

fn reference(cards1: Words, cards2: Words, goal: Words) -> &'static str {
    let (first, second): (Words, Words) = goal.into_iter().partition(|word| cards1.contains(word));
    if cards1.starts_with(&first) && cards2.starts_with(&second) { "Yes" } else { "No" }
}

/// A goal that can be made from `size` cards or, with `all`, that uses them all. A `swap` then
/// exchanges two of its words, and a `skip` leaves one out.
fn generator(rng: Rng, size: usize, shape: String) -> (Words, Words, Words) {
    let count = size.clamp(2, 20);
    let mut goal = rng.distinct_words(count, 1..=count.min(10), LOWER);
    let in_first = rng.count(count.max(11) - 10..=(count - 1).min(10));
    let mut decks = [Vec::new(), Vec::new()];
    for (word, rank) in goal.iter().zip(rng.shuffled(0..count)) {
        decks[usize::from(rank >= in_first)].push(word.clone());
    }
    let anywhere = || rng.count(0..=count - 1);
    match shape.as_str() {
        "all" => {}
        "swap" => goal.swap(anywhere(), anywhere()),
        "skip" if count > 2 => drop(goal.remove(anywhere())),
        _ => goal.truncate(rng.count(2..=count)),
    }
    let [cards1, cards2] = decks;
    (cards1, cards2, goal)
}

fn validator(cards1: Words, cards2: Words, goal: Words) -> bool {
    let cards = [cards1, cards2].concat();
    all_distinct(&cards)
        && goal.len() <= cards.len()
        && goal.iter().all(|word| cards.contains(word))
}
