use crate::kit::*;

programs!(reference, generator, validator);

type Change = [usize; 6];

fn reference(board: Vec<Vec<i64>>, skill: Vec<Change>) -> usize {
    let width = board[0].len();
    let mut events = vec![Vec::new(); board.len() + 1];
    for [kind, r1, c1, r2, c2, degree] in skill {
        let gain = if kind == 1 { -(degree as i64) } else { degree as i64 };
        events[r1].extend([(c1, gain), (c2 + 1, -gain)]);
        events[r2 + 1].extend([(c1, -gain), (c2 + 1, gain)]);
    }
    let (mut steps, mut standing) = (vec![0; width + 1], 0);
    for (row, events) in board.into_iter().zip(events) {
        events.into_iter().for_each(|(column, step)| steps[column] += step);
        let mut gain = 0;
        for (cell, step) in row.into_iter().zip(&steps) {
            gain += step;
            standing += usize::from(cell + gain > 0);
        }
    }
    standing
}

/// `size` rows and as many changes, or a hundred times as many that are `wide`.
fn generator(rng: Rng, size: usize, shape: String) -> (Vec<Vec<i64>>, Vec<Change>) {
    let (height, is_wide) = (size.min(1000), shape == "wide");
    let width = if is_wide { height } else { rng.count(height.div_ceil(2)..=height) };
    let span = |length: usize| {
        let first = rng.count(0..=(length - 1) / if is_wide { 8 } else { 1 });
        (first, rng.count(if is_wide { length - 1 - length / 8 } else { first }..=length - 1))
    };
    // Gains and losses take turns, so that cells end up on both sides of 0.
    let change = |turn: usize| {
        let ((r1, r2), (c1, c2)) = (span(height), span(width));
        [1 + turn % 2, r1, c1, r2, c2, rng.count(1..=9)]
    };
    let board = (0..height).map(|_| rng.ints(width, 1..=9)).collect();
    (board, (0..if is_wide { 100 * height } else { height }).map(change).collect())
}

fn validator(_board: Vec<Vec<i64>>, skill: Vec<Change>) -> bool {
    skill.iter().all(|[_, r1, c1, r2, c2, _]| r1 <= r2 && c1 <= c2)
}
