use crate::kit::*;

programs!(reference, generator, validator);

fn reference(board: Vec<String>) -> i64 {
    stops(&board).get(&cells_of(&board, 'G')[0]).copied().unwrap_or(-1)
}

/// The fewest moves to each cell where the robot can stop.
fn stops(board: &[String]) -> BTreeMap<Cell, i64> {
    let is_open = |&(row, column): &Cell| {
        board.get(row).and_then(|row| row.as_bytes().get(column)).is_some_and(|&cell| cell != b'D')
    };
    let mut moves = BTreeMap::new();
    let mut queue = VecDeque::from([(cells_of(board, 'R')[0], 0)]);
    while let Some((cell, count)) = queue.pop_front() {
        if moves.contains_key(&cell) {
            continue;
        }
        moves.insert(cell, count);
        for (down, right) in [(0, 1), (1, 0), (0, -1), (-1, 0)] {
            let step = |cell: &Cell| {
                Some((cell.0.wrapping_add_signed(down), cell.1.wrapping_add_signed(right)))
                    .filter(is_open)
            };
            queue
                .extend(std::iter::successors(Some(cell), step).last().map(|end| (end, count + 1)));
        }
    }
    moves
}

/// `size` rows, with the goal at the farthest stop, or `anywhere`.
fn generator(rng: Rng, size: usize, shape: String) -> (Vec<String>,) {
    let height = size.clamp(3, 100);
    let width = rng.count(height / 2..=height).max(3);
    let mut board: Vec<_> = (0..height).map(|_| rng.word(width..=width, "......D")).collect();
    let places = rng.shuffled((0..height * width).map(|cell| (cell / width, cell % width)));
    let put = |board: &mut [String], (row, column): Cell, letter| {
        board[row].replace_range(column..=column, letter)
    };
    put(&mut board, places[0], "R");
    let farthest = stops(&board).into_iter().max_by_key(|stop| stop.1);
    let goal = farthest.filter(|stop| stop.1 > 0 && shape != "anywhere");
    put(&mut board, goal.map_or(places[1], |stop| stop.0), "G");
    (board,)
}

fn validator(board: Vec<String>) -> bool {
    "RG".chars().all(|letter| cells_of(&board, letter).len() == 1)
}
