use crate::kit::*;

programs!(reference, generator);

const BURGER: [i64; 4] = [1, 2, 3, 1];

fn reference(ingredient: Vec<i64>) -> usize {
    let mut pile = Vec::new();
    for &layer in &ingredient {
        pile.push(layer);
        if pile.ends_with(&BURGER) {
            pile.truncate(pile.len() - BURGER.len());
        }
    }
    (ingredient.len() - pile.len()) / BURGER.len()
}

/// `size` ingredients: `uniform` ones, burgers `nested` in one another, or by default burgers that
/// interrupt each other, with a few strays. Only `uniform` has few enough burgers to be very long,
/// as the site accepts copying the pile for each.
fn generator(rng: Rng, size: usize, shape: String) -> (Vec<i64>,) {
    let count = size.min(50_000);
    let mut unfinished = Vec::new();
    let layer = |_| {
        if unfinished.is_empty() || rng.chance(0.2) {
            unfinished.extend(BURGER.iter().rev());
        }
        if rng.chance(0.05) { rng.int(1..=3) } else { unfinished.pop().unwrap_or(1) }
    };
    (match shape.as_str() {
        "uniform" => rng.ints(size.min(1_000_000), 1..=3),
        "nested" => [[1, 2], [3, 1]].map(|half| half.repeat(count.div_ceil(4))).concat(),
        _ => (0..count).map(layer).collect(),
    },)
}
