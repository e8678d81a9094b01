use crate::kit::*;

programs!(reference, generator, validator);

fn reference(cards: Vec<usize>) -> usize {
    let follow = |start| std::iter::successors(Some(start), |at: &usize| Some(cards[at - 1]));
    let lowest_boxes = (1..=cards.len()).map(|start| follow(start).take(cards.len()).min());
    match sorted(tally(lowest_boxes).into_values())[..] {
        [.., second, first] => first * second,
        _ => 0,
    }
}

/// `size` boxes in cycles of random lengths, in two `halves`, or in `one`.
fn generator(rng: Rng, size: usize, shape: String) -> (Vec<usize>,) {
    let n = size.clamp(2, 100);
    let length = match shape.as_str() {
        "halves" => n.div_ceil(2),
        "one" => n,
        _ => return (rng.shuffled(1..=n),),
    };
    let mut cards = vec![0; n];
    for cycle in rng.shuffled(0..n).chunks(length) {
        (0..cycle.len()).for_each(|at| cards[cycle[at]] = cycle[(at + 1) % cycle.len()] + 1);
    }
    (cards,)
}

fn validator(cards: Vec<usize>) -> bool {
    cards.iter().all(|&card| card <= cards.len())
}
