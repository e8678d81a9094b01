use crate::kit::*;

programs!(reference, generator);

fn reference(n: usize, stages: Vec<usize>) -> Vec<usize> {
    let stages = sorted(stages);
    let reached = |stage: usize| stages.len() - stages.partition_point(|at| *at < stage);
    let stuck = |stage: usize| reached(stage) - reached(stage + 1);
    let mut order: Vec<usize> = (1..=n).collect();
    order.sort_by(|&a, &b| (stuck(b) * reached(a).max(1)).cmp(&(stuck(a) * reached(b).max(1))));
    order
}

/// `size` players, who may leave the later stages `unreached`. The more players, the fewer
/// stages, since the site accepts solutions that count the players again for each comparison.
fn generator(rng: Rng, size: usize, shape: String) -> (usize, Vec<i64>) {
    let players = size.min(200_000);
    let n = players.min(500).min(5_000_000 / players);
    let furthest = if shape == "unreached" { n.div_ceil(2) } else { n + 1 };
    (n, rng.ints(players, 1..=furthest as i64))
}
