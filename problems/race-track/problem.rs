use crate::kit::*;

programs!(reference, generator, validator);

fn reference(board: Vec<Vec<i64>>) -> i64 {
    let n = board.len();
    let is_open = |&(r, c): &Cell| r < n && c < n && board[r][c] == 0;
    // A route is a chain of straight runs. Each pays for a turn, which the first gets back.
    let (mut queue, mut done) = (BTreeSet::from([(-500, (0, 0))]), BTreeSet::new());
    while let Some((cost, (r, c))) = queue.pop_first() {
        if (r, c) == (n - 1, n - 1) {
            return cost;
        }
        if done.insert((r, c)) {
            for (down, right) in [(0, 1), (1, 0), (0, -1), (-1, 0)] {
                let ahead =
                    |k: isize| (r.wrapping_add_signed(down * k), c.wrapping_add_signed(right * k));
                let run = (1..).map(ahead).take_while(is_open);
                queue.extend((1..).map(|moves| cost + 500 + 100 * moves).zip(run));
            }
        }
    }
    -1
}

/// `size` rows of scattered walls, or of a `maze` with a few gaps.
fn generator(rng: Rng, size: usize, shape: String) -> (Vec<Vec<i64>>,) {
    let n = size.clamp(3, 25);
    loop {
        let open = match shape.as_str() {
            "maze" => maze(&rng, (n, n), 0.1),
            _ => (0..n).map(|_| (0..n).map(|_| rng.chance(0.73)).collect()).collect(),
        };
        let row = |row: Vec<bool>| row.into_iter().map(|is_open| i64::from(!is_open)).collect();
        let board: Vec<Vec<i64>> = open.into_iter().map(row).collect();
        if validator(board.clone()) {
            return (board,);
        }
    }
}

fn validator(board: Vec<Vec<i64>>) -> bool {
    board[0][0] == 0 && reference(board) > 0
}
