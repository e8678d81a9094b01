//! The steps of a textbook strategy, for learners.

use crate::textbook::{bitmask, diagonals, lines, pairs};
use crate::{Error, Puzzle, Strategy};

/// The largest board that [`trace`] takes. It has ten million steps.
pub const MAX_TRACE_SIZE: u32 = 12;

/// One step of a search that fills the rows in order. Columns (x) and rows (y) count from 0, and a
/// step is in the first row that has no queen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// A queen is placed in this column.
    Place(usize),
    /// This column is passed over.
    Reject(usize, Obstacle),
    /// The whole row is tested at once. Bit x of each word stands for column x.
    Masks {
        /// The squares attacked along a column.
        columns: u32,
        /// Those attacked along a rising diagonal.
        rising: u32,
        /// Those attacked along a falling diagonal.
        falling: u32,
        /// The rest.
        safe: u32,
    },
    /// Every row has a queen.
    Solution,
    /// The latest queen is taken back.
    Remove,
}

/// Why a strategy passes over a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// The queen of this row attacks it.
    Queen(usize),
    /// It is on a line through an earlier queen.
    Line(lines::Line),
    /// An entry of an array says that its column or one of its diagonals is taken.
    Taken {
        /// The array's name in the source.
        array: &'static str,
        /// The entry.
        index: usize,
    },
}

/// Runs a textbook `strategy` on an empty board, and shows `watch` each step that it takes.
///
/// ```
/// use solver::{Step, Strategy};
///
/// let mut placements = 0;
/// solver::trace(4, Strategy::Pairs, |step| placements += matches!(step, Step::Place(_)) as u32)?;
/// assert_eq!(placements, 16);
/// # Ok::<(), solver::Error>(())
/// ```
///
/// # Errors
///
/// If `size` is 0 or above [`MAX_TRACE_SIZE`], or `strategy` does not backtrack.
pub fn trace(size: u32, strategy: Strategy, mut watch: impl FnMut(Step)) -> Result<(), Error> {
    if !(1..=MAX_TRACE_SIZE).contains(&size) || strategy.joins_halves() {
        return Err(Error::Untraceable { size, strategy });
    }
    backtrack(strategy, Puzzle::new(size)?.grid().rows(), &mut watch);
    Ok(())
}

/// Counts by a textbook `strategy`. With a `watch` that does nothing, the steps cost nothing.
pub(crate) fn backtrack(strategy: Strategy, rows: &[u32], watch: &mut impl FnMut(Step)) -> u64 {
    match strategy {
        Strategy::Lines => lines::count(rows, watch),
        Strategy::Pairs => pairs::count(rows, watch),
        Strategy::Diagonals => diagonals::count(rows, watch),
        _ => bitmask::count(rows, watch),
    }
}
