use crate::kit::*;

programs!(reference, generator, validator);

/// Searches states of the cursor, a bit for each number that is left, and the selected card.
fn reference(board: Vec<Vec<usize>>, r: usize, c: usize) -> usize {
    let numbers = board.iter().flatten().filter(|&&number| number != 0);
    let start = ((r, c), numbers.fold(0_u8, |bits, number| bits | (1 << number)), None::<Cell>);
    let (mut seen, mut queue) = (BTreeSet::from([start]), VecDeque::from([(start, 0)]));
    while let Some(((cursor, left, selected), cost)) = queue.pop_front() {
        if left == 0 {
            return cost;
        }
        let bit = |(row, column): Cell| 1_u8 << board[row][column];
        let mut next = Vec::new();
        for step in neighbours(cursor, (4, 4)) {
            let (mut from, mut jump) = (cursor, step);
            while left & bit(jump) == 0 {
                let beyond = ((2 * jump.0).wrapping_sub(from.0), (2 * jump.1).wrapping_sub(from.1));
                if beyond.0.max(beyond.1) > 3 {
                    break;
                }
                (from, jump) = (jump, beyond);
            }
            next.extend([(step, left, selected), (jump, left, selected)]);
        }
        match selected {
            None if left & bit(cursor) != 0 => next.push((cursor, left, Some(cursor))),
            Some(first) if first != cursor && bit(first) == bit(cursor) => {
                next.push((cursor, left ^ bit(cursor), None));
            }
            _ => {}
        }
        queue.extend(next.into_iter().filter(|&state| seen.insert(state)).map(|s| (s, cost + 1)));
    }
    unreachable!("every pair can be removed")
}

fn generator(rng: Rng, size: usize, _shape: String) -> (Vec<Vec<i64>>, i64, i64) {
    let mut cells = rng.distinct_ints(size, 1..=6).repeat(2);
    cells.resize(16, 0);
    (rng.shuffled(cells).chunks(4).map(<[_]>::to_vec).collect(), rng.int(0..=3), rng.int(0..=3))
}

fn validator(board: Vec<Vec<i64>>, _r: usize, _c: usize) -> bool {
    let counts = tally(board.into_iter().flatten().filter(|&number| number != 0));
    !counts.is_empty() && counts.values().all(|&count| count == 2)
}
