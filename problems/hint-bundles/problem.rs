use crate::kit::*;

programs!(reference, generator, validator);

fn reference(cost: Vec<Vec<usize>>, hint: Vec<Vec<usize>>) -> usize {
    let n = cost.len();
    let spent = |choice: usize| {
        let (mut total, mut tickets) = (0, [0; 16]);
        for bundle in (0..n - 1).filter(|at| choice >> at & 1 == 1).map(|at| &hint[at]) {
            total += bundle[0];
            bundle[1..].iter().for_each(|stage| tickets[stage - 1] += 1);
        }
        total + cost.iter().zip(tickets).map(|(row, held)| row[(n - 1).min(held)]).sum::<usize>()
    };
    (0..1 << (n - 1)).map(spent).min().unwrap_or(0)
}

/// `size` stages, with prices near what a bundle saves.
fn generator(rng: Rng, size: usize, _shape: String) -> (Vec<Vec<i64>>, Vec<Vec<i64>>) {
    let n = size.clamp(2, 16);
    let (top, tickets) = (100_000.min(2 * (n as i64).pow(4)), rng.count(1..=n + 3));
    let row = |_| sorted(rng.distinct_ints(n, 1..=top)).into_iter().rev().collect();
    let bundle = |stage: i64| {
        let price = rng.int(0..=top * tickets as i64 / n as i64);
        [vec![price], rng.ints(tickets, stage + 1..=n as i64)].concat()
    };
    ((0..n).map(row).collect(), (1..n as i64).map(bundle).collect())
}

fn validator(cost: Vec<Vec<usize>>, hint: Vec<Vec<usize>>) -> bool {
    cost.iter().all(|row| row.is_sorted_by(|a, b| a > b))
        && hint.iter().zip(2..).all(|(bundle, next)| {
            bundle[1..].iter().all(|stage| (next..=cost.len()).contains(stage))
        })
}
