use crate::kit::*;

programs!(reference, generator);

fn reference(d: Vec<i64>, budget: i64) -> usize {
    let cheapest = sorted(d);
    (1..=cheapest.len()).filter(|count| cheapest[..*count].iter().sum::<i64>() <= budget).count()
}

/// `size` requests, and a budget within 1 of the cost of the cheapest few.
fn generator(rng: Rng, size: usize, _shape: String) -> (Vec<i64>, i64) {
    let count = size.min(100);
    let d = rng.ints(count, 1..=10 * (count * count) as i64);
    let cost: i64 = sorted(d.clone()).iter().take(rng.count(1..=count)).sum();
    (d, (cost + rng.int(-1..=1)).clamp(1, 10_000_000))
}
