use crate::kit::*;

programs!(reference, generator);

fn reference(distance: i64, rocks: Vec<i64>, n: usize) -> i64 {
    let rocks = sorted(rocks);
    let is_possible = |gap: i64| {
        let (mut kept, mut last) = (0, 0);
        for &rock in &rocks {
            if rock - last >= gap && distance - rock >= gap {
                (kept, last) = (kept + 1, rock);
            }
        }
        gap <= distance && kept + n >= rocks.len()
    };
    (0..30).rev().fold(0, |gap, bit| if is_possible(gap | 1 << bit) { gap | 1 << bit } else { gap })
}

/// `size` rocks on a short path, or on the `longest`.
fn generator(rng: Rng, size: usize, shape: String) -> (i64, Vec<i64>, usize) {
    let count = size.min(50_000);
    let distance = if shape == "longest" { 1_000_000_000 } else { rng.int(2..=9) * count as i64 };
    (distance, rng.distinct_ints(count, 1..=distance - 1), rng.count(1..=count))
}
