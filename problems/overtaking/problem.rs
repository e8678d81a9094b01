use crate::kit::*;

use std::collections::HashMap;

programs!(reference, generator, validator);

fn reference(players: Vec<String>, callings: Vec<String>) -> Vec<String> {
    race(&players, &callings).unwrap_or_default()
}

/// `None` if the leader is called.
fn race(players: &[String], callings: &[String]) -> Option<Vec<String>> {
    let mut order: Vec<&String> = players.iter().collect();
    let mut places: HashMap<&String, usize> = players.iter().zip(0..).collect();
    for name in callings {
        let ahead = places[name].checked_sub(1)?;
        places.extend([(name, ahead), (order[ahead], ahead + 1)]);
        order.swap(ahead, ahead + 1);
    }
    Some(order.into_iter().cloned().collect())
}

/// `size` calls among as many players, or among `few-players`, or only of those `at-the-back`.
fn generator(rng: Rng, size: usize, shape: String) -> (Vec<String>, Vec<String>) {
    let count = if shape == "few-players" { 5 } else { size.clamp(5, 50_000) };
    let players = rng.distinct_words(count, 3..=size.clamp(3, 10), LOWER);
    let first = if shape == "at-the-back" { count / 2 } else { 1 };
    let mut order: Vec<&String> = players.iter().collect();
    let call = |_| {
        let place = rng.count(first..=order.len() - 1);
        order.swap(place - 1, place);
        order[place - 1].clone()
    };
    let callings = (0..size.clamp(2, 1_000_000)).map(call).collect();
    (players, callings)
}

fn validator(players: Vec<String>, callings: Vec<String>) -> bool {
    race(&players, &callings).is_some()
}
