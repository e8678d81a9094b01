use crate::kit::*;

programs!(reference, generator);

type Grid = Vec<Vec<i64>>;

fn reference(visible: Grid, hidden: Grid, k: i64) -> i64 {
    let (height, width) = (visible.len(), visible[0].len());
    let best_with = |rows: usize| {
        // The best over the columns so far: with every cell, and with one left out.
        let (mut whole, mut short) = (0, i64::MIN / 2);
        for column in 0..width {
            let [kept, flipped] = [0, 1].map(|flips: usize| {
                let shown =
                    |row: usize| [&visible, &hidden][(rows >> row & 1) ^ flips][row][column];
                let sum = (0..height).map(shown).sum::<i64>() - k * flips as i64;
                let least = (1 - column % 2..height).step_by(2).map(shown).min().unwrap_or(0);
                (whole + sum, i64::max(short, whole - least) + sum)
            });
            (whole, short) = (kept.0.max(flipped.0), kept.1.max(flipped.1));
        }
        let score = if height % 2 == 1 || width % 2 == 1 { whole } else { short };
        score - k * i64::from(rows.count_ones())
    };
    (0..1 << height).map(best_with).fold(0, i64::max)
}

/// `size` rows and a few columns. Both sides may be `even`, or the grid as `wide` as allowed.
fn generator(rng: Rng, size: usize, shape: String) -> (Grid, Grid, i64) {
    let rows = size.min(14);
    let (height, width) = match shape.as_str() {
        "even" => (rows.next_multiple_of(2), 2 * rng.count(1..=3)),
        "wide" => (rows, 100),
        _ => (rows, rng.count(2..=5)),
    };
    let grid = || (0..height).map(|_| rng.ints(width, 1..=100)).collect();
    (grid(), grid(), rng.int(0..=50))
}
