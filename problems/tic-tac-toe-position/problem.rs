use crate::kit::*;

programs!(reference, generator);

/// Each line's first cell and its step.
const LINES: [(usize, usize); 8] = [(0, 1), (3, 1), (6, 1), (0, 3), (1, 3), (2, 3), (0, 4), (2, 2)];

fn is_won(cells: &[u8]) -> bool {
    LINES.iter().any(|&(first, step)| {
        cells[first] != b'.' && (1..3).all(|at| cells[first + at * step] == cells[first])
    })
}

/// Takes the moves back one by one.
fn can_occur(cells: &[u8]) -> bool {
    let marks = cells.iter().filter(|&&cell| cell != b'.').count();
    marks == 0
        || (0..9).filter(|&at| cells[at] == b"XO"[marks % 2]).any(|at| {
            let before = [&cells[..at], b".", &cells[at + 1..]].concat();
            !is_won(&before) && can_occur(&before)
        })
}

fn reference(board: Vec<String>) -> i64 {
    can_occur(board.concat().as_bytes()).into()
}

/// Up to `size` marks in turn, with no regard for wins, and now and then a wrong one.
fn generator(rng: Rng, size: usize, _shape: String) -> (Vec<String>,) {
    let marks = rng.count(size.min(5)..=size.min(9));
    let mark = |turn: usize| if rng.chance(0.05) { 'O' } else { ['O', 'X'][turn % 2] };
    let cells = rng.shuffled((0..9).map(|turn| if turn < marks { mark(turn) } else { '.' }));
    (cells.chunks(3).map(String::from_iter).collect(),)
}
