use crate::kit::*;

programs!(reference, generator, validator);

const KINDS: [&str; 3] = ["diamond", "iron", "stone"];

fn reference(picks: [usize; 3], minerals: Vec<String>) -> i64 {
    let kinds: Vec<_> =
        minerals.iter().filter_map(|name| KINDS.iter().position(|kind| kind == name)).collect();
    least_cost(picks, &kinds)
}

fn least_cost(picks: [usize; 3], kinds: &[usize]) -> i64 {
    let (group, rest) = kinds.split_at(kinds.len().min(5));
    let cost_with = |pick: usize| {
        let mut left = picks;
        left[pick] -= 1;
        let cost: i64 = group.iter().map(|&kind| [1, 5, 25][pick.saturating_sub(kind)]).sum();
        cost + least_cost(left, rest)
    };
    (0..3).filter(|&pick| picks[pick] > 0 && !group.is_empty()).map(cost_with).min().unwrap_or(0)
}

/// `size` minerals, and about enough picks for them.
fn generator(rng: Rng, size: usize, _shape: String) -> (Vec<i64>, Vec<&'static str>) {
    let count = size.clamp(5, 50);
    let picks = rng.shuffled([0, 0, 1].map(|least| rng.int(least..=count as i64 / 10)));
    (picks, (0..count).map(|_| rng.pick(&KINDS)).collect())
}

fn validator(picks: [usize; 3], _minerals: Vec<String>) -> bool {
    picks != [0; 3]
}
