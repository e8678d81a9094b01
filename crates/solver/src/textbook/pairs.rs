//! Two queens clash if they share a column, or if their row gap equals their column gap.

use crate::{Obstacle, Step, bits};

pub(crate) fn count(rows: &[u32], watch: &mut impl FnMut(Step)) -> u64 {
    place(rows, &mut Vec::new(), watch)
}

/// `queens` has the column of each earlier row's queen.
fn place(rows: &[u32], queens: &mut Vec<usize>, watch: &mut impl FnMut(Step)) -> u64 {
    let y = queens.len();
    let Some(&open) = rows.get(y) else {
        watch(Step::Solution);
        return 1;
    };
    let mut total = 0;
    for x in bits::members(open) {
        let clashes =
            |(row, &column): (usize, &usize)| column == x || y - row == x.abs_diff(column);
        if let Some(row) = queens.iter().enumerate().position(clashes) {
            watch(Step::Reject(x, Obstacle::Queen(row)));
            continue;
        }
        queens.push(x);
        watch(Step::Place(x));
        total += place(rows, queens, watch);
        queens.pop();
        watch(Step::Remove);
    }
    total
}
