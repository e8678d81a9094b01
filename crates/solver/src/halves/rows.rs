//! The sets of rows that a quadrant can use.

use std::ops::Range;

use super::split::rank;
use crate::bits;

/// Every set of the rows of one half, grouped by size and ordered by rank.
pub(super) struct RowSets {
    by_size: Vec<Vec<u32>>,
    /// For each set, its index in its group.
    positions: Vec<u16>,
    /// For each rank and then each size, how many sets rank lower.
    lower: Vec<u16>,
}

impl RowSets {
    pub(super) fn new(half: usize) -> Self {
        let mut by_size = vec![Vec::new(); half + 1];
        let mut positions = vec![0; 1 << half];
        let mut lower = vec![0; half + 1];
        let mut sets = Vec::from_iter(0..=bits::below(half));
        sets.sort_by_key(|&rows| rank(rows, half));
        for tied in sets.chunk_by(|&a, &b| rank(a, half) == rank(b, half)) {
            for &rows in tied {
                let group = &mut by_size[rows.count_ones() as usize];
                positions[rows as usize] = group.len() as u16;
                group.push(rows);
            }
            lower.extend(by_size.iter().map(|group| group.len() as u16));
        }
        Self { by_size, positions, lower }
    }

    pub(super) fn of_size(&self, size: usize) -> &[u32] {
        &self.by_size[size]
    }

    /// The positions of the sets of `size` rows that tie with `limit`, and of those that rank lower.
    pub(super) fn up_to_rank(&self, size: usize, limit: Option<u32>) -> [Range<usize>; 2] {
        let Some(limit) = limit else { return [0..0, 0..self.of_size(size).len()] };
        let lower = |rank: u32| usize::from(self.lower[rank as usize * self.by_size.len() + size]);
        [lower(limit)..lower(limit + 1), 0..lower(limit)]
    }

    #[inline(always)]
    pub(super) fn position(&self, rows: u32) -> usize {
        self.positions[rows as usize].into()
    }

    #[inline(always)]
    pub(super) fn complement(&self, rows: u32) -> u32 {
        rows ^ (self.positions.len() as u32 - 1)
    }
}
