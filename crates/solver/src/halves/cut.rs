//! The unit of work. It names squares and columns, and nothing of how a CPU counts them.

use std::sync::Arc;

use super::geometry::{Half, Side};
use super::pairs::Pairs;
use crate::bits;
use crate::grid::Grid;

/// The solutions whose top and bottom halves use given sets of columns.
#[derive(Debug)]
pub(crate) struct Cut {
    /// The open squares. Runs of cuts share these, and so share their tables.
    pub(super) grid: Arc<Grid>,
    pub(super) top: u32,
    pub(super) bottom: u32,
    /// How many cuts this one stands for.
    pub(super) weight: u64,
    /// If set, solutions whose rows rank above this are left to their transposes.
    pub(super) rank: Option<u32>,
    /// For one of the [`parts`](Self::parts) of a task, that task's grid.
    pub(super) whole: Option<Arc<Grid>>,
}

impl Cut {
    /// The top's and the bottom's columns on one side.
    pub(super) fn columns(&self, side: Side) -> [u32; 2] {
        [self.top, self.bottom].map(|columns| columns & side.columns(self.grid.size()))
    }

    /// The solutions that this cut stands for, given how many it has below and at its rank.
    pub(super) fn solutions(&self, Pairs { lower, tied }: Pairs) -> u64 {
        // A tied solution's transpose is tied too, and is counted by its own cut.
        self.weight * if self.rank.is_some() { 2 * lower + tied } else { lower }
    }

    /// Smaller cuts that add up to this one: one for each place of a queen in `half`.
    ///
    /// She is in the undecided row nearest to the other half, where her diagonals rule out about
    /// as much as the join's splits would have. So the parts take little longer than the whole.
    pub(crate) fn parts(&self, half: Half) -> Vec<Self> {
        let undecided = |half: Half| {
            let columns = [self.top, self.bottom][half as usize];
            let rows = half.rows(self.grid.size()).rev();
            rows.map(move |row| (row, self.grid.rows()[row] & columns))
                .filter(|(_, open)| open.count_ones() != 1)
        };
        let mut rows = [half, Half::Top, Half::Bottom].into_iter().flat_map(undecided);
        let (row, open) = rows.next().expect("a single board fits any budget");
        let whole = self.whole.as_ref().unwrap_or(&self.grid);
        let part = |column| Self {
            grid: Arc::new(self.grid.with_queen(column, row)),
            whole: Some(Arc::clone(whole)),
            ..*self
        };
        bits::members(open).map(part).collect()
    }
}
