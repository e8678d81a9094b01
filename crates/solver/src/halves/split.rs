//! Splits a count into independent cuts, and drops those that symmetry makes redundant.
//!
//! Checkpoints and shard records refer to cuts by position. Any change to their order, or to what
//! one counts, needs a new `SPLIT_VERSION`.

use std::cmp::Ordering;
use std::sync::Arc;

use super::cut::Cut;
use super::geometry::{Half, Side};
use crate::bits;
use crate::grid::Grid;

/// How the cuts of a grid make use of the board's eight symmetries.
#[derive(Clone, Copy)]
pub(super) enum Symmetry {
    /// The grid itself has settled how many solutions each one stands for.
    Settled { weight: u64 },
    /// The grid looks the same under all eight, so its cuts are compared by rank.
    Ranked,
}

/// Orders the ways in which half of the rows or columns, numbered from the edge, divide between
/// the two sides of the board. Only swapping the sides keeps the rank.
pub(super) fn rank(lines: u32, half: usize) -> u32 {
    (lines ^ (lines >> 1)) & (bits::below(half) >> 1)
}

/// Every cut of `grid`, the east changing fastest.
pub(crate) fn cuts(grid: Grid) -> impl Iterator<Item = Cut> {
    deals(grid).flat_map(|deal| (0..deal.choices()).filter_map(move |choice| deal.cut(choice)))
}

/// The cuts of one grid that give the top a given number of columns on each side.
pub(super) struct Deal {
    grid: Arc<Grid>,
    symmetry: Symmetry,
    /// The columns to deal.
    usable: u32,
    /// The top's choices of columns on each side, with their ranks.
    wests: Vec<(u32, u32)>,
    pub(super) easts: Vec<(u32, u32)>,
}

impl Deal {
    /// How many ways there are to choose both sides.
    pub(super) fn choices(&self) -> usize {
        self.wests.len() * self.easts.len()
    }

    /// The cut that one of the choices gives, unless a mirror image stands for it.
    pub(super) fn cut(&self, choice: usize) -> Option<Cut> {
        let (west, limit) = self.wests[choice / self.easts.len()];
        let (east, east_rank) = self.easts[choice % self.easts.len()];
        let (weight, rank) = match (self.symmetry, east_rank.cmp(&limit)) {
            (Symmetry::Settled { weight }, _) => (weight, None),
            (Symmetry::Ranked, Ordering::Less) => (4, Some(limit)),
            (Symmetry::Ranked, Ordering::Equal) => (2, Some(limit)),
            (Symmetry::Ranked, Ordering::Greater) => return None,
        };
        let (grid, top) = (Arc::clone(&self.grid), west | east);
        Some(Cut { grid, top, bottom: self.usable ^ top, weight, rank, whole: None })
    }

    /// How many cuts it has.
    pub(super) fn len(&self) -> usize {
        let Symmetry::Ranked = self.symmetry else { return self.choices() };
        let cuts = |limit: u32| self.easts.iter().filter(|&&(_, rank)| rank <= limit).count();
        self.wests.iter().map(|&(_, limit)| cuts(limit)).sum()
    }
}

pub(super) fn deals(grid: Grid) -> impl Iterator<Item = Deal> {
    grids(grid).flat_map(|(grid, symmetry)| column_sets(grid, symmetry))
}

/// The narrower grids that the cuts of `grid` have.
pub(super) fn grids(grid: Grid) -> impl Iterator<Item = (Grid, Symmetry)> {
    middle_rows(grid)
        .into_iter()
        .flat_map(|(grid, symmetry)| outer_columns(grid).map(move |grid| (grid, symmetry)))
}

/// Places the queen of the middle row, if there is such a row.
fn middle_rows(grid: Grid) -> Vec<(Grid, Symmetry)> {
    let (size, middle) = (grid.size(), grid.size() / 2);
    let symmetric = grid.is_empty() && size > 1;
    let whole = if symmetric { Symmetry::Ranked } else { Symmetry::Settled { weight: 1 } };
    if size.is_multiple_of(2) {
        return vec![(grid, whole)];
    }
    let placed = |column| {
        let mut grid = grid.with_queen(column, middle);
        if !symmetric || column == middle {
            return Some((grid, whole));
        }
        // The queens of the middle row and the middle column are at different distances from the
        // centre, or they would share a diagonal. So exactly one of a solution's eight images has
        // the first to the west, and the second in the top half and farther out.
        for row in column..size {
            grid.close(1 << middle, row);
        }
        (column < middle).then_some((grid, Symmetry::Settled { weight: 8 }))
    };
    bits::members(grid.rows()[middle]).filter_map(placed).collect()
}

/// From n = 18, gives each outermost column to one half. Two diagonals then no longer link the
/// halves, which lets a key fit 32 bits up to n = 19.
fn outer_columns(grid: Grid) -> impl Iterator<Item = Grid> {
    let size = grid.size();
    let edges = if size < 18 { 0 } else { 1 | 1 << (size - 1) };
    let outer = edges & (Half::Top.columns(&grid) & Half::Bottom.columns(&grid));
    bits::subsets(outer).map(move |top| {
        let mut grid = grid;
        Half::Top.rows(size).for_each(|row| grid.close(outer ^ top, row));
        Half::Bottom.rows(size).for_each(|row| grid.close(top, row));
        grid
    })
}

/// Deals the columns to the halves in every way.
fn column_sets(grid: Grid, symmetry: Symmetry) -> impl Iterator<Item = Deal> {
    let (size, half) = (grid.size(), grid.size() / 2);
    let (may_top, may_bottom) = (Half::Top.columns(&grid), Half::Bottom.columns(&grid));
    let usable = may_top | may_bottom;
    let choices = move |side: Side, count: usize| {
        let forced = side.columns(size) & may_top & !may_bottom;
        bits::subsets(side.columns(size) & may_top & may_bottom)
            .map(move |free| free | forced)
            .filter(move |columns| columns.count_ones() as usize == count)
    };
    let solvable = usable.count_ones() as usize == 2 * half;
    let grid = Arc::new(grid);
    (0..=half).filter(move |_| solvable).map(move |west_count| Deal {
        grid: Arc::clone(&grid),
        symmetry,
        usable,
        wests: choices(Side::West, west_count)
            .filter(|&west| {
                matches!(symmetry, Symmetry::Settled { .. }) || precedes_its_flip(west, half)
            })
            .map(|west| (west, rank(west & bits::below(half), half)))
            .collect(),
        easts: choices(Side::East, half - west_count)
            .map(|east| (east, rank(bits::reverse(east >> (size - half), half), half)))
            .collect(),
    })
}

/// Whether the top's `west` columns are the ones to count, rather than the bottom's.
fn precedes_its_flip(west: u32, half: usize) -> bool {
    let flipped = west ^ bits::below(half);
    (west.count_ones(), west) <= (flipped.count_ones(), flipped)
}
