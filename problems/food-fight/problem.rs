use crate::kit::*;

programs!(reference, generator, validator);

fn reference(food: Vec<usize>) -> String {
    let surround = |row: String, kind: usize| {
        let share = kind.to_string().repeat(food[kind] / 2);
        format!("{share}{row}{share}")
    };
    (1..food.len()).rev().fold("0".to_owned(), surround)
}

/// Each food has up to about `size` portions; with `most`, all eight have that many.
fn generator(rng: Rng, size: usize, shape: String) -> (Vec<i64>,) {
    let most = size.clamp(2, 1000) as i64;
    let mut portions = match shape.as_str() {
        "most" => vec![most; 7],
        _ => rng.ints(rng.count(0..=size.min(7)), 1..=most),
    };
    portions.push(if shape == "most" { most } else { rng.int(2..=most) });
    ([vec![1], rng.shuffled(portions)].concat(),)
}

fn validator(food: Vec<i64>) -> bool {
    food[0] == 1 && food.iter().any(|portions| *portions >= 2)
}
