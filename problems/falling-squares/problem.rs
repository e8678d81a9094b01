use crate::kit::*;

programs!(reference, generator);

const EMPTY: u8 = b' ';

fn reference(m: usize, n: usize, board: Vec<String>) -> usize {
    let mut cells = board.concat().into_bytes();
    loop {
        let squares: Vec<_> = (0..(m - 1) * n)
            .filter(|corner| corner % n < n - 1 && cells[*corner] != EMPTY)
            .map(|corner| [corner, corner + 1, corner + n, corner + n + 1])
            .filter(|square| square.iter().all(|&cell| cells[cell] == cells[square[0]]))
            .collect();
        if squares.is_empty() {
            return cells.iter().filter(|&&cell| cell == EMPTY).count();
        }
        squares.concat().into_iter().for_each(|cell| cells[cell] = EMPTY);
        for _ in 0..m {
            for below in n..m * n {
                if cells[below] == EMPTY {
                    cells.swap(below, below - n);
                }
            }
        }
    }
}

/// `size` rows of so few kinds that one removal leads to another.
fn generator(rng: Rng, size: usize, _shape: String) -> (usize, usize, Vec<String>) {
    let m = size.clamp(2, 30);
    let (n, kinds) = (rng.count(m / 2 + 1..=m), rng.pick(&["AZ", "MMN", "CCCJT"]));
    (m, n, (0..m).map(|_| rng.word(n..=n, kinds)).collect())
}
