//! Keeps quadrants between cuts, since neighbouring cuts share most of theirs.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::budget::Budget;
use super::cut::Cut;
use super::geometry::{Half, Layout, Side};
use super::quadrant::Quadrant;
use super::rows::RowSets;
use crate::grid::Grid;
use crate::simd::{Simd, Word};

/// The top and bottom quadrants of one side.
type Quadrants<W> = [Quadrant<W>; 2];

/// Cuts come in runs with one west side. Each run visits the same east sides, until the grid or
/// the number of columns on each side changes.
pub(super) struct Store<W: Word> {
    grid: Option<Arc<Grid>>,
    layouts: [Layout<W>; 2],
    /// The west side and the latest east side.
    sides: [Quadrants<W>; 2],
    /// The top's columns in those.
    columns: [Option<u32>; 2],
    spare: Quadrant<W>,
    /// East sides, by the top's columns.
    kept: BTreeMap<u32, Box<Quadrants<W>>>,
    kept_bytes: usize,
    budget: Budget,
}

impl<W: Word> Store<W> {
    pub(super) fn new(budget: Budget) -> Self {
        Self {
            grid: None,
            layouts: Default::default(),
            sides: [(); 2].map(|()| [(); 2].map(|()| Quadrant::new(budget))),
            columns: [None; 2],
            spare: Quadrant::new(budget),
            kept: BTreeMap::new(),
            kept_bytes: 0,
            budget,
        }
    }

    /// The most bytes that the quadrants in hand have taken.
    pub(super) fn peak_bytes(&self) -> usize {
        let quadrants = self.sides.iter().flatten().chain([&self.spare]);
        quadrants.map(|quadrant| 2 * quadrant.peak * size_of::<W>()).sum()
    }

    /// The west and east quadrants of `cut`, or a half in which one does not fit.
    pub(super) fn sides(
        &mut self,
        simd: impl Simd,
        cut: &Cut,
        sets: &RowSets,
    ) -> Result<[&Quadrants<W>; 2], Half> {
        if self.grid.as_ref() != Some(&cut.grid) {
            self.grid = Some(Arc::clone(&cut.grid));
            let whole = cut.whole.as_ref().unwrap_or(&cut.grid);
            self.layouts = Half::BOTH.map(|half| Layout::new(whole, &cut.grid, half));
            self.columns = [None; 2];
        }
        let [west, east] = [cut.columns(Side::West)[0], cut.columns(Side::East)[0]];
        if self.columns[0].map(u32::count_ones) != Some(west.count_ones()) {
            self.kept.clear();
            self.kept_bytes = 0;
        }
        self.list(simd, cut, Side::West, sets)?;
        if !self.kept.contains_key(&east) {
            self.list(simd, cut, Side::East, sets)?;
            let bytes = self.sides[1].iter().map(Quadrant::bytes).sum::<usize>();
            if cut.whole.is_none() && self.kept_bytes + bytes <= self.budget.kept_quadrants() {
                self.kept_bytes += bytes;
                self.kept.insert(east, Box::new(self.sides[1].each_ref().map(Quadrant::copy)));
            }
        }
        Ok([&self.sides[0], self.kept.get(&east).map_or(&self.sides[1], |kept| kept)])
    }

    fn list(&mut self, simd: impl Simd, cut: &Cut, side: Side, sets: &RowSets) -> Result<(), Half> {
        let (columns, listed) = (cut.columns(side), &mut self.columns[side as usize]);
        if listed.take() != Some(columns[0]) {
            for half in Half::BOTH {
                let (quadrant, layout) =
                    (&mut self.sides[side as usize][half as usize], &self.layouts[half as usize]);
                quadrant
                    .fill(simd, layout, (side, columns[half as usize]), sets, &mut self.spare)
                    .ok_or(half)?;
            }
        }
        *listed = Some(columns[0]);
        Ok(())
    }
}
