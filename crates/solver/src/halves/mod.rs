//! The fast counter. docs/solver.md explains the method.
//!
//! [`split`] cuts the count into independent parts. For each, [`quadrant`] lists quarter boards
//! and pairs them into half boards, and [`join`] counts the tops and bottoms that fit together.

mod geometry;
mod join;
mod list;
mod quadrant;
mod rows;
mod sample;
mod slices;
mod split;
mod store;
mod table;
#[cfg(test)]
mod tests;

use geometry::Side;
use join::Joiner;
use list::List;
use quadrant::pair_up;
use rows::RowSets;
pub(crate) use split::{Cut, cuts};
use store::Store;

use crate::grid::Grid;
use crate::simd::{Portable, Simd, Word};

/// The largest empty board whose keys and guards fit 32 bits.
const LARGEST_NARROW_SIZE: usize = 19;

/// From this length, the shorter list has enough queries to repay the longer one's tables.
const LONG_LIST: usize = 1000;

/// A function that counts the solutions that a [`Cut`] stands for.
pub(crate) type CutCounter = Box<dyn FnMut(&Cut) -> u64>;

/// Counts the cuts of `grid`, with the widest vectors that the CPU has.
pub(crate) fn fastest_counter(grid: &Grid) -> CutCounter {
    #[cfg(target_arch = "x86_64")]
    if let Some(avx512) = crate::simd::Avx512::detect() {
        return counter(avx512, grid);
    } else if let Some(avx2) = crate::simd::Avx2::detect() {
        return counter(avx2, grid);
    }
    portable_counter(grid)
}

pub(crate) fn portable_counter(grid: &Grid) -> CutCounter {
    counter(Portable, grid)
}

fn counter(simd: impl Simd, grid: &Grid) -> CutCounter {
    // Given queens unlink diagonals, which moves bits from the keys to the guards.
    if grid.size() <= LARGEST_NARROW_SIZE && grid.is_empty() {
        counter_of::<u32>(simd, grid.size())
    } else {
        counter_of::<u64>(simd, grid.size())
    }
}

fn counter_of<W: Word + 'static>(simd: impl Simd, size: usize) -> CutCounter {
    let sets = RowSets::new(size / 2);
    let mut store = Store::<W>::default();
    let mut joiner = Joiner::new(simd);
    // For the top and the bottom: the half boards that rank below the cut, and those that tie.
    let mut halves: [[List<W>; 2]; 2] = Default::default();

    Box::new(move |cut| {
        let [west, east] = store.sides(simd, cut, &sets);
        for (half, lists) in halves.iter_mut().enumerate() {
            let queens = cut.columns(Side::West)[half].count_ones() as usize;
            let ranked = sets.up_to_rank(queens, cut.rank);
            for (west_rows, list) in ranked.into_iter().zip(lists) {
                pair_up(simd, [&west[half], &east[half]], &sets, west_rows, list);
            }
        }

        let [top, bottom] = &mut halves;
        let (short, long) =
            if top[0].len() < bottom[0].len() { (top, bottom) } else { (bottom, top) };
        let ([keys, tied_keys], queries) =
            if short[0].len() < LONG_LIST { (short, long) } else { (long, short) };
        let [lower, query_ties] = joiner.join(keys, queries, store.key_bits());
        let [key_ties, double_ties] = joiner.join(tied_keys, queries, store.key_bits());
        cut.solutions(lower, query_ties + key_ties + double_ties)
    })
}
