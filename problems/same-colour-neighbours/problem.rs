use crate::kit::*;

programs!(reference, generator);

fn reference(board: Vec<Vec<String>>, h: usize, w: usize) -> usize {
    let around = neighbours((h, w), (board.len(), board.len()));
    around.filter(|&(row, column)| board[row][column] == board[h][w]).count()
}

fn generator(rng: Rng, size: usize, _shape: String) -> (Vec<Vec<String>>, usize, usize) {
    let side = size.min(7);
    let colours = [(); 2].map(|()| rng.word(1..=size.min(10), LOWER));
    let board = (0..side).map(|_| (0..side).map(|_| rng.pick(&colours)).collect()).collect();
    (board, rng.count(0..=side - 1), rng.count(0..=side - 1))
}
