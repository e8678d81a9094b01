//! Counts a cut in a second way, to check the first against. It shares only what a cut means:
//! there are no quadrants, keys, tables or vectors.

use super::cut::Cut;
use super::geometry::{Half, Side};
use super::pairs::Pairs;
use super::split::rank;
use crate::bits;

/// Listing this many rows takes a few tens of megabytes at most.
const LISTED_ROWS: usize = 20;

/// One row to fill.
#[derive(Clone, Copy)]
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

/// The solutions that `cut` stands for. Backtracking alone would take days for one cut of the
/// largest board, so the last rows of each half are listed apart, and the two lists compared.
pub(crate) fn recount(cut: &Cut) -> u64 {
    let (size, rows, mut pairs) = (cut.grid.size(), rows(cut), Pairs::default());
    let (first, last) = rows.split_at(rows.len().saturating_sub(LISTED_ROWS));
    let last =
        Half::BOTH.map(|half| Vec::from_iter(last.iter().copied().filter(|row| row.half == half)));
    place(size, first, Taken::default(), &mut |before| {
        let [[tops, tied_tops], [bottoms, tied_bottoms]] = Half::BOTH.map(|half| {
            let (mut lower, mut tied) = (Vec::new(), Vec::new());
            place(size, &last[half as usize], before, &mut |after| {
                // Only the middle n diagonals of each direction reach both halves.
                let middle = |diagonals: u64| {
                    u64::from((diagonals >> (size / 2)) as u32 & bits::below(size))
                };
                let added = middle(after.falling ^ before.falling) << 32
                    | middle(after.rising ^ before.rising);
                match (rank(after.west_rows[half as usize], size / 2), cut.rank) {
                    (rank, Some(limit)) if rank > limit => {}
                    (rank, Some(limit)) if rank == limit => tied.push(added),
                    _ => lower.push(added),
                }
            });
            [lower, tied]
        });
        pairs.lower += disjoint_pairs(&tops, &bottoms);
        pairs.tied += disjoint_pairs(&tied_tops, &bottoms)
            + disjoint_pairs(&[tops, tied_tops].concat(), &tied_bottoms);
    });
    cut.solutions(pairs)
}

/// The same, by backtracking alone.
#[cfg(test)]
pub(super) fn backtrack(cut: &Cut) -> u64 {
    let (size, mut pairs) = (cut.grid.size(), Pairs::default());
    place(size, &rows(cut), Taken::default(), &mut |solution| {
        let [top, bottom] = solution.west_rows.map(|rows| rank(rows, size / 2));
        pairs.lower += u64::from(cut.rank.is_none_or(|limit| top.max(bottom) < limit));
        pairs.tied += u64::from(cut.rank == Some(top.max(bottom)));
    });
    cut.solutions(pairs)
}

/// Decided rows first, and then from the centre outwards, where a queen attacks the most.
fn rows(cut: &Cut) -> Vec<Row> {
    let (size, mut rows) = (cut.grid.size(), Vec::new());
    for (half, columns) in [(Half::Top, cut.top), (Half::Bottom, cut.bottom)] {
        let row =
            |(depth, y): (usize, usize)| Row { y, half, depth, open: cut.grid.rows()[y] & columns };
        rows.extend(half.rows(size).enumerate().map(row));
    }
    rows.sort_by_key(|row| (row.open.count_ones() > 1, size - row.depth));
    rows
}

/// Visits each way to fill `rows`.
fn place(size: usize, rows: &[Row], taken: Taken, visit: &mut dyn FnMut(Taken)) {
    let Some((row, later)) = rows.split_first() else { return visit(taken) };
    let from_bottom = size - 1 - row.y;
    let attacked = taken.columns | (taken.falling >> row.y | taken.rising >> from_bottom) as u32;
    for x in bits::members(row.open & !attacked) {
        let mut next = taken;
        next.columns |= 1 << x;
        next.falling |= 1 << (x + row.y);
        next.rising |= 1 << (x + from_bottom);
        next.west_rows[row.half as usize] |= (Side::West.columns(size) >> x & 1) << row.depth;
        place(size, later, next, visit);
    }
}

/// The pairs of a word from each list that share no bit.
fn disjoint_pairs(first: &[u64], second: &[u64]) -> u64 {
    const SHORT: usize = 100;
    let union = |words: &[u64]| words.iter().fold(0, |all, word| all | word);
    let shared = union(first) & union(second);
    if shared == 0 || first.len().min(second.len()) < SHORT {
        let matches = |word: &u64| second.iter().filter(|&other| other & word == 0).count() as u64;
        return first.iter().map(matches).sum();
    }
    let having = |words: &[u64], bit: u64| {
        words.iter().step_by(words.len() / 20).filter(|&word| word & bit != 0).count()
    };
    let bits = (0..64).map(|place| 1 << place).filter(|bit| shared & bit != 0);
    let bit =
        bits.max_by_key(|&bit| having(first, bit) * having(second, bit)).expect("one is shared");
    let (with, without): (Vec<_>, Vec<_>) = first.iter().partition(|&word| word & bit != 0);
    let lacking = Vec::from_iter(second.iter().copied().filter(|word| word & bit == 0));
    disjoint_pairs(&lacking, &with) + disjoint_pairs(second, &without)
}
