//! The squares on which a queen may stand.

use crate::{MAX_SIZE, bits};

/// A board with some squares closed. Every counter takes one, so completions need no code of
/// their own: a given queen is a row with one open square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Grid {
    size: usize,
    open: [u32; MAX_SIZE as usize],
}

impl Grid {
    pub(crate) fn empty(size: usize) -> Self {
        Self { size, open: [bits::below(size); _] }
    }

    pub(crate) fn size(&self) -> usize {
        self.size
    }

    pub(crate) fn is_empty(&self) -> bool {
        *self == Self::empty(self.size)
    }

    /// The open columns of each row.
    pub(crate) fn rows(&self) -> &[u32] {
        &self.open[..self.size]
    }

    pub(crate) fn is_open(&self, column: usize, row: usize) -> bool {
        self.open[row] >> column & 1 == 1
    }

    /// The columns that have an open square in `rows`.
    pub(crate) fn columns_open_in(&self, rows: impl Iterator<Item = usize>) -> u32 {
        rows.fold(0, |columns, row| columns | self.open[row])
    }

    /// Whether every row and every column still has an open square.
    pub(crate) fn may_be_solvable(&self) -> bool {
        !self.rows().contains(&0) && self.columns_open_in(0..self.size) == bits::below(self.size)
    }

    pub(crate) fn close(&mut self, columns: u32, row: usize) {
        self.open[row] &= !columns;
    }

    /// Closes every square that a queen at `column` of `row` attacks.
    pub(crate) fn with_queen(mut self, column: usize, row: usize) -> Self {
        let queen = 1 << column;
        let own_square = self.open[row] & queen;
        for (other, open) in self.open[..self.size].iter_mut().enumerate() {
            let gap = row.abs_diff(other);
            *open &= !(queen | queen << gap | queen >> gap);
        }
        self.open[row] = own_square;
        self
    }
}
