use crate::kit::*;

programs!(reference, generator);

fn reference(n: usize) -> Vec<usize> {
    let cells = |rows: usize| rows * (rows + 1) / 2;
    let number = |row: usize, column: usize| {
        // A cell's ring is its distance from the nearest side.
        let ring = column.min(row - column).min(n - 1 - row);
        let (side, down, across) = (n - 3 * ring, row - 2 * ring, column - ring);
        let is_on_right = across > 0 && down < side - 1;
        let along = if is_on_right { 3 * (side - 1) - down } else { down + across };
        cells(n) - cells(side) + along + 1
    };
    (0..n).flat_map(|row| (0..=row).map(move |column| number(row, column))).collect()
}

/// Exactly `size`, as the answer grows with its square.
fn generator(_rng: Rng, size: usize, _shape: String) -> (usize,) {
    (size.min(1000),)
}
