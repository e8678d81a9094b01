use crate::kit::*;

programs!(reference, generator, validator);

type Board = Vec<Vec<usize>>;

fn reference(board: Board) -> usize {
    fewest_seconds(&board).unwrap_or(0)
}

/// A position is the robot's top left cell, and whether it is upright.
fn fewest_seconds(board: &Board) -> Option<usize> {
    let last = board.len() as i64 - 1;
    let is_empty = |row, column| {
        [row, column].iter().all(|at| (0..=last).contains(at))
            && board[row as usize][column as usize] == 0
    };
    let fits = |&(r, c, upright): &_| is_empty(r, c) && is_empty(r + upright, c + 1 - upright);
    let (mut seen, mut queue) = (BTreeSet::new(), VecDeque::from([((0, 0, 0), 0)]));
    while let Some((position @ (r, c, upright), seconds)) = queue.pop_front() {
        if !fits(&position) || !seen.insert(position) {
            continue;
        }
        if (r + upright, c + 1 - upright) == (last, last) {
            return Some(seconds);
        }
        let slides = [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)];
        queue.extend(slides.map(|(r, c)| ((r, c, upright), seconds + 1)));
        for (top, left) in [(r, c), (r - 1 + upright, c - upright)] {
            let turned = [(top, left), (top + upright, left + 1 - upright)];
            let turned = turned.map(|(r, c)| (r, c, 1 - upright));
            if turned.iter().all(fits) {
                queue.extend(turned.map(|position| (position, seconds + 1)));
            }
        }
    }
    None
}

/// A side of `size`, with about as many walls as leave a way, or with one `winding` corridor.
fn generator(rng: Rng, size: usize, shape: String) -> (Board,) {
    let side = size.clamp(5, 100);
    let mut board = vec![vec![0; side]; side];
    if shape == "winding" {
        for row in (2..side - 2).step_by(3) {
            board[row].fill(1);
            board[row][if row % 2 == 0 { side - 1 } else { 0 }] = 0;
        }
        return (board,);
    }
    let mut density = 0.4;
    loop {
        board.iter_mut().flatten().for_each(|cell| *cell = usize::from(rng.chance(density)));
        if fewest_seconds(&board).is_some() {
            return (board,);
        }
        density *= 0.99;
    }
}

fn validator(board: Board) -> bool {
    fewest_seconds(&board).is_some()
}
