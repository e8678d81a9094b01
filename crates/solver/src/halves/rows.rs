//! The sets of rows that a quadrant can use.

use super::split::rank;
use crate::bits;

/// Every set of the rows of one half, grouped by size and ordered by rank.
pub(super) struct RowSets {
    by_size: Vec<Vec<u32>>,
    /// For each set, its index in its group.
    positions: Vec<u16>,
}

impl RowSets {
    pub(super) fn new(half: usize) -> Self {
        let mut by_size = vec![Vec::new(); half + 1];
        let mut positions = vec![0; 1 << half];
        let mut sets = Vec::from_iter(0..=bits::below(half));
        sets.sort_by_key(|&rows| rank(rows, half));
        for rows in sets {
            let group = &mut by_size[rows.count_ones() as usize];
            positions[rows as usize] = group.len() as u16;
            group.push(rows);
        }
        Self { by_size, positions }
    }

    pub(super) fn of_size(&self, size: usize) -> &[u32] {
        &self.by_size[size]
    }

    /// The sets of `size` rows that rank below `limit`, and those that tie with it.
    pub(super) fn up_to_rank(&self, size: usize, limit: u32) -> [&[u32]; 2] {
        let (sets, half) = (self.of_size(size), self.by_size.len() - 1);
        let sets = &sets[..sets.partition_point(|&rows| rank(rows, half) <= limit)];
        sets.split_at(sets.partition_point(|&rows| rank(rows, half) < limit)).into()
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
