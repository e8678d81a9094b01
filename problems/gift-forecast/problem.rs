use crate::kit::*;

programs!(reference, generator, validator);

/// The giver and the receiver, as indices.
fn ends(friends: &[String], gift: &str) -> Option<(usize, usize)> {
    let index = |name| friends.iter().position(|friend| friend == name);
    let (giver, receiver) = gift.split_once(' ')?;
    index(giver).zip(index(receiver))
}

fn reference(friends: Vec<String>, gifts: Vec<String>) -> usize {
    let n = friends.len();
    let mut lead = vec![vec![0; n]; n];
    for (giver, receiver) in gifts.iter().filter_map(|gift| ends(&friends, gift)) {
        lead[giver][receiver] += 1;
        lead[receiver][giver] -= 1;
    }
    let balance: Vec<i64> = lead.iter().map(|row| row.iter().sum()).collect();
    let due = |a: usize| (0..n).filter(|&b| (lead[a][b], balance[a]) > (0, balance[b])).count();
    (0..n).map(due).max().unwrap_or(0)
}

/// `size` gifts among few enough people that pairs repeat.
fn generator(rng: Rng, size: usize, _shape: String) -> (Vec<String>, Vec<String>) {
    let friends = rng.distinct_words((size.isqrt() + 2).min(50), 1..=10, LOWER);
    let gifts = (0..size.min(10_000)).map(|_| rng.sample(&friends, 2).join(" ")).collect();
    (friends, gifts)
}

fn validator(friends: Vec<String>, gifts: Vec<String>) -> bool {
    gifts.iter().all(|gift| ends(&friends, gift).is_some_and(|(giver, receiver)| giver != receiver))
}
