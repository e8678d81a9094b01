//! Keeps quadrants between cuts, since neighbouring cuts share most of theirs.

use std::collections::HashMap;
use std::sync::Arc;

use super::geometry::{Half, Layout, Side};
use super::quadrant::Quadrant;
use super::rows::RowSets;
use super::split::Cut;
use crate::grid::Grid;
use crate::simd::{Simd, Word};

/// Enough for every east side up to n = 19. Beyond that, listing them is a small part of the work.
const BUDGET_BYTES: usize = 16 << 20;

/// The top and bottom quadrants of one side.
type Quadrants<W> = [Quadrant<W>; 2];

/// Cuts come in runs with one west side. Each run visits the same east sides, until the grid or
/// the number of columns on each side changes.
#[derive(Default)]
pub(super) struct Store<W: Word> {
    grid: Option<Arc<Grid>>,
    layouts: [Layout<W>; 2],
    /// The top's columns in `west`.
    west_columns: Option<u32>,
    west: Quadrants<W>,
    /// By the top's columns.
    easts: HashMap<u32, Quadrants<W>>,
    east_bytes: usize,
    latest_east: Quadrants<W>,
    spare: Quadrant<W>,
}

impl<W: Word> Store<W> {
    /// The width of the keys in the latest quadrants.
    pub(super) fn key_bits(&self) -> usize {
        self.layouts[0].key_bits
    }

    /// The west and east quadrants of `cut`.
    pub(super) fn sides(
        &mut self,
        simd: impl Simd,
        cut: &Cut,
        sets: &RowSets,
    ) -> [&Quadrants<W>; 2] {
        if self.grid.as_ref() != Some(&cut.grid) {
            self.grid = Some(Arc::clone(&cut.grid));
            self.layouts = [Half::Top, Half::Bottom].map(|half| Layout::new(&cut.grid, half));
            self.west_columns = None;
        }
        let [west, east] = [Side::West, Side::East].map(|side| cut.columns(side));
        if self.west_columns.map(u32::count_ones) != Some(west[0].count_ones()) {
            self.easts.clear();
            self.east_bytes = 0;
        }
        let mut fill = |quadrants: &mut Quadrants<W>, columns: [u32; 2]| {
            for half in 0..2 {
                quadrants[half].fill(
                    simd,
                    &self.layouts[half],
                    columns[half],
                    sets,
                    &mut self.spare,
                );
            }
        };
        if self.west_columns.replace(west[0]) != Some(west[0]) {
            fill(&mut self.west, west);
        }
        if !self.easts.contains_key(&east[0]) {
            fill(&mut self.latest_east, east);
            if self.east_bytes < BUDGET_BYTES {
                self.east_bytes += self.latest_east.iter().map(Quadrant::bytes).sum::<usize>();
                self.easts.insert(east[0], self.latest_east.clone());
            }
        }
        [&self.west, self.easts.get(&east[0]).unwrap_or(&self.latest_east)]
    }
}
