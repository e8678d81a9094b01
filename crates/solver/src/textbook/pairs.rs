//! Two queens clash if they share a column, or if their row gap equals their column gap.

use crate::bits;

pub(crate) fn count(rows: &[u32]) -> u64 {
    place(rows, &mut Vec::new())
}

/// `queens` has the column of each earlier row's queen.
fn place(rows: &[u32], queens: &mut Vec<usize>) -> u64 {
    let y = queens.len();
    let Some(&open) = rows.get(y) else { return 1 };
    let mut total = 0;
    for x in bits::members(open) {
        let clashes =
            |(row, &column): (usize, &usize)| column == x || y - row == x.abs_diff(column);
        if !queens.iter().enumerate().any(clashes) {
            queens.push(x);
            total += place(rows, queens);
            queens.pop();
        }
    }
    total
}
