use crate::kit::*;

programs!(reference, generator, validator);

fn reference(k: i64, mut dungeons: Vec<[i64; 2]>) -> usize {
    // Whatever set can be visited can be visited in falling order of `need - cost`.
    dungeons.sort_by_key(|[need, cost]| cost - need);
    most_visits(k, &dungeons)
}

fn most_visits(stamina: i64, dungeons: &[[i64; 2]]) -> usize {
    let [[need, cost], rest @ ..] = dungeons else { return 0 };
    let entering = if stamina >= *need { 1 + most_visits(stamina - cost, rest) } else { 0 };
    entering.max(most_visits(stamina, rest))
}

/// `size` dungeons, and stamina for only some of them.
fn generator(rng: Rng, size: usize, _shape: String) -> (i64, Vec<[i64; 2]>) {
    let most = (5 * size as i64).min(1000);
    let needs = rng.ints(size.min(8), 1..=most);
    let dungeons = needs.into_iter().map(|need| [need, rng.int(1..=need)]).collect();
    (rng.int(most / 2..=2 * most), dungeons)
}

fn validator(_k: i64, dungeons: Vec<[i64; 2]>) -> bool {
    dungeons.iter().all(|[need, cost]| need >= cost)
}
