use crate::kit::*;

programs!(reference, generator);

fn reference(board: Vec<Vec<i64>>) -> usize {
    let n = board.len();
    let near = |index: usize| index.saturating_sub(1)..n.min(index + 2);
    let is_clear = |&(row, column): &Cell| {
        board[near(row)].iter().all(|cells| !cells[near(column)].contains(&1))
    };
    (0..n).flat_map(|row| (0..n).map(move |column| (row, column))).filter(is_clear).count()
}

fn generator(rng: Rng, size: usize, shape: String) -> (Vec<Vec<i64>>,) {
    let n = size.min(100);
    // With even odds, hardly any cell would be clear.
    let density = match shape.as_str() {
        "empty" => 0.0,
        "full" => 1.0,
        _ => 0.1,
    };
    ((0..n).map(|_| (0..n).map(|_| i64::from(rng.chance(density))).collect()).collect(),)
}
