use crate::kit::*;

programs!(reference, generator);

/// A command and a distance.
type Query = [i64; 2];

fn reference(n: i64, m: i64, x: i64, y: i64, queries: Vec<Query>) -> i64 {
    starts(n, x, &shifts(&queries, 2)) * starts(m, y, &shifts(&queries, 0))
}

/// The moves along the axis that the command `lower` and the next one act on.
fn shifts(queries: &[Query], lower: i64) -> Vec<i64> {
    let on_axis = queries.iter().filter(|[command, _]| command / 2 == lower / 2);
    on_axis.map(|&[command, dx]| if command == lower { -dx } else { dx }).collect()
}

fn finish(length: i64, start: i64, shifts: &[i64]) -> i64 {
    shifts.iter().fold(start, |at, shift| (at + shift).clamp(0, length - 1))
}

/// All the moves together are one shift, held between where the two outermost balls finish.
fn starts(length: i64, goal: i64, shifts: &[i64]) -> i64 {
    let [low, high] = [0, length - 1].map(|start| finish(length, start, shifts));
    let unhindered = goal - shifts.iter().sum::<i64>();
    let first = if goal == low { 0 } else { unhindered };
    let last = if goal == high { length - 1 } else { unhindered };
    if (low..=high).contains(&goal) { last - first + 1 } else { 0 }
}

/// `size` queries on a small or a `vast` grid. Some ball reaches the goal, unless it is `anywhere`.
fn generator(rng: Rng, size: usize, shape: String) -> (i64, i64, i64, i64, Vec<Query>) {
    let count = size.min(200_000);
    let side = if shape == "vast" { 1_000_000_000 } else { 3 + count as i64 };
    let reach = (side / (1 + count.isqrt() as i64)).max(2);
    let queries: Vec<_> = (0..count).map(|_| [rng.int(0..=3), rng.int(1..=reach)]).collect();
    let [(n, x), (m, y)] = [2, 0].map(|lower| {
        let length = rng.int(side / 2..=side);
        let cell = rng.int(0..=length - 1);
        let reached = finish(length, rng.pick(&[0, cell, length - 1]), &shifts(&queries, lower));
        (length, if shape == "anywhere" { cell } else { reached })
    });
    (n, m, x, y, queries)
}
