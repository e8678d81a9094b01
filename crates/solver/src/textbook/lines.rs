//! Each queen forbids four lines, and a square is tested against all of them.

use crate::{Obstacle, Step, bits};

/// A line of squares, by the constant in its equation. Columns (x) and rows (y) count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Line {
    /// x = c
    Vertical(isize),
    /// y = c
    Horizontal(isize),
    /// y - x = c
    Rising(isize),
    /// y + x = c
    Falling(isize),
}

impl Line {
    fn all_through(x: isize, y: isize) -> [Self; 4] {
        [Self::Vertical(x), Self::Horizontal(y), Self::Rising(y - x), Self::Falling(y + x)]
    }

    fn contains(self, x: isize, y: isize) -> bool {
        match self {
            Self::Vertical(c) => x == c,
            Self::Horizontal(c) => y == c,
            Self::Rising(c) => y - x == c,
            Self::Falling(c) => y + x == c,
        }
    }
}

pub(crate) fn count(rows: &[u32], watch: &mut impl FnMut(Step)) -> u64 {
    place(rows, 0, &mut Vec::new(), watch)
}

fn place(
    rows: &[u32],
    y: isize,
    forbidden: &mut Vec<[Line; 4]>,
    watch: &mut impl FnMut(Step),
) -> u64 {
    let Some((&open, later)) = rows.split_first() else {
        watch(Step::Solution);
        return 1;
    };
    let mut total = 0;
    for column in bits::members(open) {
        let x = column.cast_signed();
        if let Some(&line) = forbidden.iter().flatten().find(|line| line.contains(x, y)) {
            watch(Step::Reject(column, Obstacle::Line(line)));
            continue;
        }
        forbidden.push(Line::all_through(x, y));
        watch(Step::Place(column));
        total += place(later, y + 1, forbidden, watch);
        forbidden.pop();
        watch(Step::Remove);
    }
    total
}
