//! Counts a cut by plain backtracking, to check the join against. It shares only what a cut means.

use super::cut::Cut;
use super::geometry::{Half, Side};
use super::pairs::Pairs;
use super::split::rank;
use crate::bits;

/// One row to fill.
struct Row {
    y: usize,
    half: Half,
    /// Its distance from the edge.
    depth: usize,
    open: u32,
}

/// What the queens so far occupy.
#[derive(Clone, Copy, Default)]
struct Taken {
    columns: u32,
    /// By x + y.
    falling: u64,
    /// By x - y + n - 1.
    rising: u64,
    /// For each half, the rows whose queen is in the west.
    west_rows: [u32; 2],
}

/// The solutions that `cut` stands for.
pub(crate) fn backtrack(cut: &Cut) -> u64 {
    let (size, mut rows) = (cut.grid.size(), Vec::new());
    for (half, columns) in [(Half::Top, cut.top), (Half::Bottom, cut.bottom)] {
        let row =
            |(depth, y): (usize, usize)| Row { y, half, depth, open: cut.grid.rows()[y] & columns };
        rows.extend(half.rows(size).enumerate().map(row));
    }
    // Decided rows first, and then from the centre outwards, where a queen attacks the most.
    rows.sort_by_key(|row| (row.open.count_ones() > 1, size - row.depth));
    let mut pairs = Pairs::default();
    place(cut, &rows, Taken::default(), &mut pairs);
    cut.solutions(pairs)
}

fn place(cut: &Cut, rows: &[Row], taken: Taken, pairs: &mut Pairs) {
    let size = cut.grid.size();
    let Some((row, later)) = rows.split_first() else {
        let highest = rank(taken.west_rows[0], size / 2).max(rank(taken.west_rows[1], size / 2));
        pairs.lower += u64::from(cut.rank.is_none_or(|limit| highest < limit));
        pairs.tied += u64::from(cut.rank == Some(highest));
        return;
    };
    let from_bottom = size - 1 - row.y;
    let attacked = taken.columns | (taken.falling >> row.y | taken.rising >> from_bottom) as u32;
    for x in bits::members(row.open & !attacked) {
        let mut next = taken;
        next.columns |= 1 << x;
        next.falling |= 1 << (x + row.y);
        next.rising |= 1 << (x + from_bottom);
        next.west_rows[row.half as usize] |= (Side::West.columns(size) >> x & 1) << row.depth;
        place(cut, later, next, pairs);
    }
}
