use crate::kit::*;

programs!(reference, generator, validator);

fn reference([t, x, y]: [i64; 3], health: i64, attacks: Vec<[i64; 2]>) -> i64 {
    let (mut left, mut previous) = (health, 0);
    for [second, damage] in attacks {
        let quiet = second - previous - 1;
        left = health.min(left + quiet * x + quiet / t * y) - damage;
        if left <= 0 {
            return -1;
        }
        previous = second;
    }
    left
}

/// `size` attacks that do about as much as is healed between them.
fn generator(rng: Rng, size: usize, _shape: String) -> ([i64; 3], i64, Vec<[i64; 2]>) {
    let count = size.min(100);
    let seconds = sorted(rng.distinct_ints(count, 1..=10 * count as i64));
    let attacks = seconds.into_iter().map(|second| [second, rng.int(1..=100)]).collect();
    ([rng.int(1..=10), rng.int(1..=5), rng.int(1..=20)], rng.int(100..=1000), attacks)
}

fn validator(bandage: [i64; 3], _health: i64, attacks: Vec<[i64; 2]>) -> bool {
    bandage[0] <= 50 && all_distinct(attacks.iter().map(|attack| attack[0]))
}
