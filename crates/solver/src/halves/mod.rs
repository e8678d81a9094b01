//! The fast counter. docs/solver.md explains the method.
//!
//! [`split`] cuts the count into independent tasks. For each, [`quadrant`] lists quarter boards,
//! [`pairing`] pairs them into half boards, and [`join`] counts the tops and bottoms that fit.

mod budget;
mod counter;
mod cut;
mod draw;
mod geometry;
mod join;
mod keys;
mod narrow;
mod pairing;
mod pairs;
mod plain;
mod quadrant;
mod rows;
mod sample;
mod slices;
mod split;
mod store;
mod table;
#[cfg(test)]
mod tests;

pub(crate) use budget::Budget;
use counter::Counter;
pub(crate) use counter::CutCounter;
pub(crate) use cut::Cut;
pub(crate) use draw::{Draw, Urn};
pub(crate) use plain::recount;
pub(crate) use split::cuts;

use crate::grid::Grid;
use crate::simd::{Portable, Simd};

/// The largest empty board whose keys and guards fit 32 bits.
const LARGEST_NARROW_SIZE: usize = 19;

/// Smaller boards have too few quarter boards in a group to fill 16 lanes.
#[cfg(target_arch = "x86_64")]
const SMALLEST_AVX512_SIZE: usize = 15;

/// Counts the cuts of `grid`, with the best vectors that the CPU has.
pub(crate) fn fastest_counter(grid: &Grid, budget: Budget) -> Box<dyn CutCounter> {
    #[cfg(target_arch = "x86_64")]
    if grid.size() >= SMALLEST_AVX512_SIZE
        && let Some(avx512) = crate::simd::Avx512::detect()
    {
        return counter(avx512, grid, budget);
    } else if let Some(avx2) = crate::simd::Avx2::detect() {
        return counter(avx2, grid, budget);
    }
    #[cfg(target_arch = "aarch64")]
    if let Some(neon) = crate::simd::Neon::detect() {
        return counter(neon, grid, budget);
    }
    portable_counter(grid, budget)
}

pub(crate) fn portable_counter(grid: &Grid, budget: Budget) -> Box<dyn CutCounter> {
    counter(Portable, grid, budget)
}

fn counter<S: Simd>(simd: S, grid: &Grid, budget: Budget) -> Box<dyn CutCounter> {
    // Given queens unlink diagonals, which moves bits from the keys to the guards.
    if grid.size() <= LARGEST_NARROW_SIZE && grid.is_empty() {
        Box::new(Counter::<S, u32>::new(simd, grid.size(), budget))
    } else {
        Box::new(Counter::<S, u64>::new(simd, grid.size(), budget))
    }
}
