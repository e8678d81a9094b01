use crate::kit::*;

programs!(reference, generator);

fn reference(mut board: Vec<Vec<usize>>) -> usize {
    for r in 1..board.len() {
        for c in 1..board[0].len() {
            board[r][c] *= 1 + board[r - 1][c].min(board[r][c - 1]).min(board[r - 1][c - 1]);
        }
    }
    board.into_iter().flatten().max().unwrap_or_default().pow(2)
}

/// `size` rows with some zeros, or a square with so few that it has `large` blocks.
fn generator(rng: Rng, size: usize, shape: String) -> (Vec<Vec<usize>>,) {
    let height = size.min(1000);
    let (width, zeros) = match shape.as_str() {
        "large" => (height, 10.0 / (height * height) as f64),
        _ => (rng.count(height.div_ceil(2)..=1000.min(height + 3)), 0.15),
    };
    let row = |_| (0..width).map(|_| usize::from(!rng.chance(zeros))).collect();
    ((0..height).map(row).collect(),)
}
