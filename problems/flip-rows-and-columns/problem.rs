use crate::kit::*;

programs!(reference, generator);

fn reference(beginning: Vec<Vec<i64>>, target: Vec<Vec<i64>>) -> i64 {
    let bits = |row: &Vec<i64>| row.iter().fold(0, |bits, cell| 2 * bits + cell);
    let all = (1_i64 << target[0].len()) - 1;
    let moves = |columns: i64| -> Option<u32> {
        let row_moves = |(from, to)| {
            let wrong = bits(from) ^ bits(to) ^ columns;
            (wrong == 0 || wrong == all).then_some(u32::from(wrong == all))
        };
        let rows: Option<u32> = beginning.iter().zip(&target).map(row_moves).sum();
        Some(rows? + columns.count_ones())
    };
    (0..=all).filter_map(moves).min().map_or(-1, i64::from)
}

/// The target can be reached, unless one cell of it is `spoiled`.
fn generator(rng: Rng, size: usize, shape: String) -> (Vec<Vec<i64>>, Vec<Vec<i64>>) {
    let most = size.min(10);
    let side = || if shape.is_empty() { rng.count(most.div_ceil(2)..=most) } else { most };
    let (height, width) = (side(), side());
    let beginning: Vec<_> = (0..height).map(|_| rng.ints(width, 0..=1)).collect();
    let columns = rng.ints(width, 0..=1);
    let flipped = |row: &Vec<i64>| {
        let flip = rng.int(0..=1);
        row.iter().zip(&columns).map(|(cell, column)| cell ^ column ^ flip).collect()
    };
    let mut target: Vec<Vec<i64>> = beginning.iter().map(flipped).collect();
    target[height - 1][rng.count(0..=width - 1)] ^= i64::from(shape == "spoiled");
    (beginning, target)
}
