use crate::kit::*;

programs!(reference, generator, validator);

fn reference(board: Vec<Vec<i64>>, k: usize) -> i64 {
    board.iter().zip((0..=k).rev()).flat_map(|(row, last)| row.iter().take(last + 1)).sum()
}

/// `size` rows, and up to as many columns.
fn generator(rng: Rng, size: usize, _shape: String) -> (Vec<Vec<i64>>, usize) {
    let height = size.min(100);
    let width = rng.count(1..=height);
    ((0..height).map(|_| rng.ints(width, 1..=10_000)).collect(), rng.count(0..=height + width - 1))
}

fn validator(board: Vec<Vec<i64>>, k: usize) -> bool {
    k < board.len() + board[0].len()
}
