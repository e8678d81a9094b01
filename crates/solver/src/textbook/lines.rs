//! Each queen forbids four lines, and a square is tested against all of them.

use crate::bits;

#[derive(Clone, Copy)]
enum Line {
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

pub(crate) fn count(rows: &[u32]) -> u64 {
    place(rows, 0, &mut Vec::new())
}

fn place(rows: &[u32], y: isize, forbidden: &mut Vec<[Line; 4]>) -> u64 {
    let Some((&open, later)) = rows.split_first() else {
        return 1;
    };
    let mut total = 0;
    for x in bits::members(open).map(usize::cast_signed) {
        if !forbidden.iter().flatten().any(|line| line.contains(x, y)) {
            forbidden.push(Line::all_through(x, y));
            total += place(later, y + 1, forbidden);
            forbidden.pop();
        }
    }
    total
}
