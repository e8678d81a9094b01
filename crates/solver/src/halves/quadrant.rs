//! Lists the quarter boards on a set of columns.

use std::mem;
use std::ops::Range;

use super::budget::{Budget, Buffer};
use super::geometry::{Column, Layout, Side};
use super::rows::RowSets;
use crate::bits;
use crate::simd::{MAX_LANES, Simd, Tail, Word};

/// Every way to put one queen in each of some columns of one half, grouped by the rows used.
///
/// Each group is filled up to whole vectors with blanks, whose guards have every bit. The guard of
/// a board has the [`Side::mark`] of its side, so a blank fits nothing.
pub(super) struct Quadrant<W> {
    keys: Buffer<W>,
    guards: Buffer<W>,
    /// The boards and the blanks.
    len: usize,
    /// Where the boards of each set of rows are, in the order of [`RowSets`].
    pub(super) groups: Vec<Range<u32>>,
    pub(super) largest_group: usize,
    /// For each vector, the group of the other side that uses the remaining rows.
    pub(super) partners: Vec<u16>,
    /// The bits that a key may have.
    pub(super) reach: W,
    /// The rows that a board may use, and those that every board uses.
    open_rows: u32,
    decided_rows: u32,
    /// The most words that it has held at any stage.
    pub(super) peak: usize,
}

impl<W: Word> Quadrant<W> {
    pub(super) fn new(budget: Budget) -> Self {
        Self {
            keys: budget.quadrant(),
            guards: budget.quadrant(),
            len: 0,
            groups: Vec::new(),
            largest_group: 0,
            partners: Vec::new(),
            reach: W::default(),
            open_rows: 0,
            decided_rows: 0,
            peak: 0,
        }
    }

    pub(super) fn keys(&self) -> &[W] {
        &self.keys.words()[..self.len]
    }

    pub(super) fn guards(&self) -> &[W] {
        &self.guards.words()[..self.len]
    }

    /// A copy without spare room.
    pub(super) fn copy(&self) -> Self {
        let (keys, guards) = (self.keys.copy(self.len), self.guards.copy(self.len));
        Self { keys, guards, groups: self.groups.clone(), partners: self.partners.clone(), ..*self }
    }

    /// The size of a [`copy`](Self::copy).
    pub(super) fn bytes(&self) -> usize {
        size_of::<Self>()
            + 2 * size_of_val(self.keys())
            + size_of_val(&*self.groups)
            + size_of_val(&*self.partners)
    }

    /// Lists the boards on `columns` by adding one column at a time, unless they do not fit.
    pub(super) fn fill<S: Simd>(
        &mut self,
        simd: S,
        layout: &Layout<W>,
        (side, columns): (Side, u32),
        sets: &RowSets,
        spare: &mut Self,
    ) -> Option<()> {
        self.become_empty_board(side, S::LANES);
        let order = layout.order.iter().filter(|&column| columns >> column & 1 == 1);
        for (&column, queens) in order.zip(1..) {
            mem::swap(self, spare);
            simd.enable(
                #[inline(always)]
                || self.widen(simd, spare, &layout.columns[column], side, sets, queens),
            )?;
        }
        if let Side::West = side {
            // From here on, a board meets only those of the east, which is listed far more often.
            let guards = self.guards.room(0)[..self.len].iter_mut();
            guards
                .filter(|guard| **guard != W::ALL)
                .for_each(|guard| *guard = *guard & (layout.seam | side.mark()));
        }
        self.partners.clear();
        for (group, &rows) in self.groups.iter().zip(sets.of_size(columns.count_ones() as usize)) {
            let partner = sets.position(sets.complement(rows)) as u16;
            self.partners.resize((group.end as usize).div_ceil(S::LANES), partner);
        }
        Some(())
    }

    fn become_empty_board(&mut self, side: Side, lanes: usize) {
        self.keys.room(MAX_LANES)[..lanes].fill(W::default());
        let guards = self.guards.room(MAX_LANES);
        guards[..lanes].fill(W::ALL);
        guards[0] = side.mark();
        self.groups.clear();
        self.groups.push(0..1);
        (self.len, self.largest_group, self.reach) = (lanes, 1, W::default());
        (self.open_rows, self.decided_rows) = (0, 0);
    }

    /// Becomes the boards of `narrower` with one more queen, in `column`.
    #[inline(always)]
    fn widen<S: Simd>(
        &mut self,
        simd: S,
        narrower: &Self,
        column: &Column<W>,
        side: Side,
        sets: &RowSets,
        queens: usize,
    ) -> Option<()> {
        let groups = sets.of_size(queens).len();
        let at_most = groups.saturating_mul(queens * narrower.largest_group + S::LANES) + MAX_LANES;
        let mut new_keys = Tail::new(self.keys.room(at_most))?;
        let mut new_guards = Tail::new(self.guards.room(at_most))?;
        let keys = simd.arrays(narrower.keys());
        let guards = &simd.arrays(narrower.guards())[..keys.len()];
        let zeros = [W::default(); MAX_LANES];
        let (zeros, blank_bit) = (&simd.arrays(&zeros)[0], side.other().mark());

        self.groups.clear();
        self.largest_group = 0;
        self.open_rows = narrower.open_rows | column.open;
        self.decided_rows =
            narrower.decided_rows | if column.open.is_power_of_two() { column.open } else { 0 };
        for &rows in sets.of_size(queens) {
            let start = new_keys.len();
            if rows & !self.open_rows | self.decided_rows & !rows != 0 {
                self.groups.push(start as u32..start as u32);
                continue;
            }
            for row in bits::members(rows & column.open) {
                let (queen, group) =
                    (column.squares[row % 16], &narrower.groups[sets.position(rows ^ 1 << row)]);
                for vector in
                    group.start as usize / S::LANES..(group.end as usize).div_ceil(S::LANES)
                {
                    let (keys, guards) = (keys[vector], guards[vector]);
                    let safe = simd.disjoint(&keys, queen.key)
                        & simd.disjoint(&guards, queen.guard | blank_bit);
                    new_keys.push(simd, &keys, safe, queen.key)?;
                    new_guards.push(simd, &guards, safe, queen.guard)?;
                }
            }
            let end = new_keys.len();
            self.groups.push(start as u32..end as u32);
            self.largest_group = self.largest_group.max(end - start);
            let blanks = bits::below(end.wrapping_neg() % S::LANES);
            new_keys.push(simd, zeros, blanks, W::default())?;
            new_guards.push(simd, zeros, blanks, W::ALL)?;
        }
        (self.len, self.reach) = (new_keys.len(), narrower.reach | column.reach);
        self.peak = self.peak.max(self.len);
        Some(())
    }
}
