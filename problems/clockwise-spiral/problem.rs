use crate::kit::*;

programs!(reference);

fn reference(n: i64) -> Vec<Vec<i64>> {
    let number = |row: i64, column: i64| {
        let ring = row.min(column).min(n - 1 - row).min(n - 1 - column);
        let side = n - 2 * ring;
        let from_corner = row + column - 2 * ring;
        let along_ring = if row <= column { from_corner } else { 4 * (side - 1) - from_corner };
        n * n - side * side + along_ring + 1
    };
    (0..n).map(|row| (0..n).map(|column| number(row, column)).collect()).collect()
}
