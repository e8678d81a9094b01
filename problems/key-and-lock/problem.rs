use crate::kit::*;

programs!(reference, generator, validator);

type Grid = Vec<Vec<usize>>;

fn reference(mut key: Grid, lock: Grid) -> bool {
    let shifts = 1..key.len() + lock.len();
    (0..4).any(|_| {
        key = turned(&key);
        let opens = |top, left| lock_for(&key, lock.len(), (top, left)) == lock;
        shifts.clone().any(|top| shifts.clone().any(|left| opens(top, left)))
    })
}

fn turned(key: &Grid) -> Grid {
    (0..key.len()).map(|column| key.iter().rev().map(|row| row[column]).collect()).collect()
}

/// The lock that `key` opens when shifted so. At no shift it lies just above and left of the lock.
fn lock_for(key: &Grid, side: usize, (down, right): Cell) -> Grid {
    let cell = |row: usize, column: usize| {
        let teeth = key.get((row + key.len()).checked_sub(down)?)?;
        teeth.get((column + key.len()).checked_sub(right)?).map(|tooth| 1 - tooth)
    };
    (0..side).map(|row| (0..side).map(|column| cell(row, column).unwrap_or(1)).collect()).collect()
}

/// A lock of side `size` that the key `fits`, or one that is `flawed` in one cell; by default either.
fn generator(rng: Rng, size: usize, shape: String) -> (Grid, Grid) {
    let side = size.clamp(3, 20);
    let teeth = rng.count((side / 2).max(3)..=side);
    let key: Grid = (0..teeth).map(|_| (0..teeth).map(|_| rng.count(0..=1)).collect()).collect();
    let shift = || rng.count(1..=teeth + side - 1);
    let mut lock = lock_for(&key, side, (shift(), shift()));
    if shape == "flawed" || (shape != "fits" && rng.chance(0.5)) {
        lock[rng.count(0..=side - 1)][rng.count(0..=side - 1)] ^= 1;
    }
    if !validator(key.clone(), lock.clone()) {
        lock[0][0] = 0;
    }
    ((0..rng.count(0..=3)).fold(key, |key, _| turned(&key)), lock)
}

fn validator(key: Grid, lock: Grid) -> bool {
    let ends = [0, key.len() - 1];
    lock.concat().contains(&0) || ends.iter().any(|&row| ends.iter().any(|&at| key[row][at] == 0))
}
