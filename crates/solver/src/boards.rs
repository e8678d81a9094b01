//! Lists solutions one at a time.

use crate::grid::Grid;
use crate::{Square, bits};

/// One solution.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Board {
    columns: Vec<u8>,
}

impl Board {
    /// The column of each row's queen. Both count from 0.
    pub fn columns(&self) -> &[u8] {
        &self.columns
    }

    /// The square of each row's queen.
    pub fn queens(&self) -> impl Iterator<Item = Square> {
        self.columns.iter().zip(0..).map(|(&column, row)| Square::new(column, row))
    }
}

/// A backtracking search that pauses at each solution.
pub(crate) struct Boards {
    /// For each row reached, the squares that the earlier queens leave, less those already tried.
    stack: Vec<Grid>,
    columns: Vec<u8>,
}

impl Boards {
    pub(crate) fn new(grid: Grid) -> Self {
        Self { stack: vec![grid], columns: vec![0; grid.size()] }
    }
}

impl Iterator for Boards {
    type Item = Board;

    fn next(&mut self) -> Option<Board> {
        loop {
            let row = self.stack.len().checked_sub(1)?;
            let grid = &mut self.stack[row];
            let Some(column) = bits::members(grid.rows()[row]).next() else {
                self.stack.pop();
                continue;
            };
            self.columns[row] = column as u8;
            let next = grid.with_queen(column, row);
            grid.close(1 << column, row);
            if row + 1 == next.size() {
                return Some(Board { columns: self.columns.clone() });
            }
            if next.may_be_solvable() {
                self.stack.push(next);
            }
        }
    }
}
