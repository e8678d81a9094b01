use crate::kit::*;

programs!(reference, generator, validator);

fn reference(board: Vec<Vec<usize>>, a: [usize; 2], b: [usize; 2]) -> usize {
    let mut tiles = 0;
    for (r, row) in board.iter().enumerate() {
        tiles |= (0..row.len()).filter(|&c| row[c] == 1).map(|c| bit([r, c])).sum::<u64>();
    }
    moves(tiles, bit(a), bit(b))
}

/// Rows are 8 bits apart, so that a step sideways cannot wrap around.
fn bit([row, column]: [usize; 2]) -> u64 {
    1 << (8 * row + column)
}

/// The mover wins exactly if this is odd.
fn moves(tiles: u64, mover: u64, other: u64) -> usize {
    let around = [mover << 1, mover >> 1, mover << 8, mover >> 8];
    let steps = around.into_iter().filter(|to| tiles & mover != 0 && tiles & to != 0);
    let lengths = steps.map(|to| 1 + moves(tiles ^ mover, other, to));
    lengths.max_by_key(|&length| if length % 2 == 1 { 100 - length } else { length }).unwrap_or(0)
}

/// `size` rows, with a few holes.
fn generator(rng: Rng, size: usize, _shape: String) -> (Vec<Vec<usize>>, [usize; 2], [usize; 2]) {
    let height = size.min(5);
    let width = rng.count(height.min(4)..=5);
    let [a, b] = [(); 2].map(|()| [rng.count(0..=height - 1), rng.count(0..=width - 1)]);
    let tile = |cell| usize::from(cell == a || cell == b || rng.chance(0.85));
    ((0..height).map(|r| (0..width).map(|c| tile([r, c])).collect()).collect(), a, b)
}

fn validator(board: Vec<Vec<usize>>, a: [usize; 2], b: [usize; 2]) -> bool {
    [a, b].iter().all(|&[r, c]| board.get(r).and_then(|row| row.get(c)) == Some(&1))
}
