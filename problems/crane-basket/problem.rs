use crate::kit::*;

programs!(reference, generator, validator);

fn reference(mut board: Vec<Vec<i64>>, moves: Vec<usize>) -> usize {
    let mut basket = Vec::new();
    let mut vanished = 0;
    for column in moves {
        if let Some(row) = board.iter_mut().find(|row| row[column - 1] != 0) {
            let toy = std::mem::take(&mut row[column - 1]);
            match basket.pop_if(|top| *top == toy) {
                Some(_) => vanished += 2,
                None => basket.push(toy),
            }
        }
    }
    vanished
}

/// A side of `size`, with three kinds of toy unless they are `varied`.
fn generator(rng: Rng, size: usize, shape: String) -> (Vec<Vec<i64>>, Vec<i64>) {
    let side = size.clamp(5, 30) as i64;
    let kinds = if shape == "varied" { 100 } else { 3 };
    let tops = rng.ints(side as usize, 0..=side);
    let row =
        |row| tops.iter().map(|&top| if row < top { 0 } else { rng.int(1..=kinds) }).collect();
    ((0..side).map(row).collect(), rng.ints((size * (size + 4)).min(1000), 1..=side))
}

fn validator(board: Vec<Vec<i64>>, _moves: Vec<i64>) -> bool {
    board
        .windows(2)
        .all(|rows| rows[0].iter().zip(&rows[1]).all(|(&toy, &below)| toy == 0 || below != 0))
}
