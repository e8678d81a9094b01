use crate::kit::*;

programs!(reference, generator, validator);

fn reference(mut board: Vec<Vec<usize>>) -> usize {
    let mut pieces = pieces(&board);
    let count = pieces.len();
    while let Some(index) = pieces.iter().position(|piece| can_clear(&board, piece)) {
        pieces.swap_remove(index).into_iter().for_each(|(row, column)| board[row][column] = 0);
    }
    count - pieces.len()
}

fn pieces(board: &[Vec<usize>]) -> Vec<Vec<Cell>> {
    let mut cells: BTreeMap<usize, Vec<Cell>> = BTreeMap::new();
    for (row, numbers) in board.iter().enumerate() {
        for (column, &number) in numbers.iter().enumerate().filter(|&(_, &number)| number != 0) {
            cells.entry(number).or_default().push((row, column));
        }
    }
    cells.into_values().collect()
}

/// How many of its cells are in each row, and in each column.
fn lines(piece: &[Cell]) -> [BTreeMap<usize, usize>; 2] {
    [tally(piece.iter().map(|cell| cell.0)), tally(piece.iter().map(|cell| cell.1))]
}

fn can_clear(board: &[Vec<usize>], piece: &[Cell]) -> bool {
    let [rows, columns] = lines(piece);
    let is_open = |row: usize, column: usize| board[..=row].iter().all(|cells| cells[column] == 0);
    rows.keys().all(|&r| columns.keys().all(|&c| piece.contains(&(r, c)) || is_open(r, c)))
}

/// Most pieces open upwards, so that clearing goes deep. All do if `open`, and few if `mixed`.
fn generator(rng: Rng, size: usize, shape: String) -> (Vec<Vec<usize>>,) {
    let side = size.clamp(4, 50);
    let upward_share = match shape.as_str() {
        "open" => 1.0,
        "mixed" => 0.0,
        _ => 0.85,
    };
    let mut board = vec![vec![0; side]; side];
    let mut numbers = rng.shuffled(1..=200);
    for _ in 0..side * side {
        let (upward, upright) = (rng.chance(upward_share), rng.chance(0.5));
        let line = if upward && !upright { 1 } else { rng.count(0..=1) };
        let stub = if upward && upright { 2 } else { rng.count(0..=2) };
        let (across, along) = (rng.count(0..=side - 2), rng.count(0..=side - 3));
        let cells = [(line, 0), (line, 1), (line, 2), (1 - line, stub)]
            .map(|(a, b)| if upright { (along + b, across + a) } else { (across + a, along + b) });
        if cells.iter().all(|&(row, column)| board[row][column] == 0) {
            let Some(number) = numbers.pop() else { break };
            cells.into_iter().for_each(|(row, column)| board[row][column] = number);
        }
    }
    (board,)
}

fn validator(board: Vec<Vec<usize>>) -> bool {
    pieces(&board).iter().all(|piece| {
        let lines = lines(piece);
        let has_no_gap = |line: &BTreeMap<usize, usize>| {
            line.keys().zip(line.keys().skip(1)).all(|(a, b)| a + 1 == *b)
        };
        piece.len() == 4
            && lines[0].len() * lines[1].len() == 6
            && lines.iter().all(has_no_gap)
            && lines.iter().any(|line| line.values().any(|&cells| cells == 3))
    })
}
