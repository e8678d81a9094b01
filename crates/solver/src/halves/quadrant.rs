//! Lists the quarter boards on a set of columns, and pairs two quadrants into half boards.

use std::mem;
use std::ops::Range;

use super::geometry::{Diagonals, Layout};
use super::list::List;
use super::rows::RowSets;
use crate::bits;
use crate::simd::{Simd, Word};

/// Every way to put one queen in each of some columns of one half, grouped by the rows used.
#[derive(Clone, Default)]
pub(super) struct Quadrant<W: Word> {
    keys: List<W>,
    guards: List<W>,
    /// Where the boards of each set of rows start, in the order of [`RowSets`], then their end.
    starts: Vec<u32>,
}

impl<W: Word> Quadrant<W> {
    pub(super) fn bytes(&self) -> usize {
        2 * size_of_val(&*self.keys) + size_of_val(&*self.starts)
    }

    /// Lists the boards on `columns` by adding one column at a time.
    pub(super) fn fill(
        &mut self,
        simd: impl Simd,
        layout: &Layout<W>,
        columns: u32,
        sets: &RowSets,
        spare: &mut Self,
    ) {
        self.clear();
        self.keys.extend(&[W::default()]);
        self.guards.extend(&[W::default()]);
        self.starts.push(1);
        for (column, queens) in bits::members(columns).zip(1..) {
            mem::swap(self, spare);
            simd.enable(
                #[inline(always)]
                || self.widen(simd, spare, &layout.squares[column], sets, queens),
            );
        }
        // From here on, a board meets only those of the other side.
        self.guards.iter_mut().for_each(|guard| *guard = *guard & layout.seam);
    }

    fn clear(&mut self) {
        self.keys.clear();
        self.guards.clear();
        self.starts.clear();
        self.starts.push(0);
    }

    /// Becomes the boards of `narrower` with one more queen, on one of `squares`.
    #[inline(always)]
    fn widen(
        &mut self,
        simd: impl Simd,
        narrower: &Self,
        squares: &[Option<Diagonals<W>>],
        sets: &RowSets,
        queens: usize,
    ) {
        self.clear();
        let at_most = narrower.keys.len() * (squares.len() + 1 - queens);
        let (mut new_keys, mut new_guards) = (self.keys.tail(at_most), self.guards.tail(at_most));
        for &rows in sets.of_size(queens) {
            for row in bits::members(rows) {
                let Some(queen) = squares[row] else { continue };
                for (keys, guards, lanes) in
                    narrower.vectors(simd, narrower.span(sets, rows ^ 1 << row))
                {
                    let safe =
                        lanes & simd.disjoint(keys, queen.key) & simd.disjoint(guards, queen.guard);
                    new_keys.push(simd, keys, safe, queen.key);
                    new_guards.push(simd, guards, safe, queen.guard);
                }
            }
            self.starts.push(new_keys.end());
        }
    }

    /// Where the boards on `rows` are.
    #[inline(always)]
    fn span(&self, sets: &RowSets, rows: u32) -> Range<usize> {
        let position = sets.position(rows);
        self.starts[position] as usize..self.starts[position + 1] as usize
    }

    /// Covers `span` with vectors of keys and of guards, and says which lanes are in it.
    #[inline(always)]
    fn vectors<S: Simd>(
        &self,
        simd: S,
        span: Range<usize>,
    ) -> impl Iterator<Item = (&S::Words<W>, &S::Words<W>, u32)> {
        let (keys, guards) =
            (self.keys.cover(simd, span.clone()), self.guards.cover(simd, span.clone()));
        keys.iter().zip(guards).enumerate().map(move |(index, (keys, guards))| {
            (keys, guards, bits::below((span.len() - index * S::LANES).min(S::LANES)))
        })
    }
}

/// Lists the keys of the half boards whose west quadrant uses one of `west_rows`.
pub(super) fn pair_up<W: Word>(
    simd: impl Simd,
    [west, east]: [&Quadrant<W>; 2],
    sets: &RowSets,
    west_rows: &[u32],
    halves: &mut List<W>,
) {
    halves.clear();
    // The side with more boards fills the vectors better.
    let (wide, narrow, flip) = if west.keys.len() > east.keys.len() {
        (west, east, 0)
    } else {
        (east, west, sets.complement(0))
    };
    simd.enable(
        #[inline(always)]
        move || {
            for &rows in west_rows {
                let (many, few) =
                    (wide.span(sets, rows ^ flip), narrow.span(sets, sets.complement(rows ^ flip)));
                let (few_keys, few_guards) = (&narrow.keys[few.clone()], &narrow.guards[few]);
                let mut tail = halves.tail(many.len() * few_keys.len());
                for (&keys, &guards, lanes) in wide.vectors(simd, many) {
                    for (&key, &guard) in few_keys.iter().zip(few_guards) {
                        tail.push(simd, &keys, lanes & simd.disjoint(&guards, guard), key);
                    }
                }
            }
        },
    );
}
