use crate::kit::*;

programs!(reference, generator, validator);

fn reference(n: usize, results: Vec<[usize; 2]>) -> usize {
    let weaker = weaker(n, results);
    let is_settled = |a: usize, b: usize| a == b || (weaker[a] >> b | weaker[b] >> a) & 1 == 1;
    (1..=n).filter(|&a| (1..=n).all(|b| is_settled(a, b))).count()
}

/// For each player, a bit for everyone who is known to be weaker.
fn weaker(n: usize, results: Vec<[usize; 2]>) -> Vec<u128> {
    let mut weaker = vec![0; n + 1];
    results.into_iter().for_each(|[winner, loser]| weaker[winner] |= 1 << loser);
    for middle in 1..=n {
        let below = weaker[middle];
        weaker.iter_mut().filter(|set| **set >> middle & 1 == 1).for_each(|set| *set |= below);
    }
    weaker
}

/// `size` players. Most neighbours in rank have met, or all in a `chain`; `dense` adds most others.
fn generator(rng: Rng, size: usize, shape: String) -> (usize, Vec<[usize; 2]>) {
    let n = size.clamp(2, 100);
    let neighbours = (1..n).filter(|_| shape == "chain" || rng.chance(0.8));
    let count = match shape.as_str() {
        "chain" => 0,
        "dense" => n * n * 45 / 100,
        _ => rng.count(n - 1..=n * n / 5),
    };
    let games = rng.graph(n, neighbours.map(|rank| [rank - 1, rank]).collect(), count);
    let ranking = rng.shuffled(1..=n);
    (n, games.into_iter().map(|[a, b]| [ranking[a.min(b)], ranking[a.max(b)]]).collect())
}

fn validator(n: usize, results: Vec<[usize; 2]>) -> bool {
    weaker(n, results).iter().enumerate().all(|(player, set)| set >> player & 1 == 0)
}
