//! Counts one cut after another, within a budget of memory.

use super::budget::{Budget, Buffer};
use super::cut::Cut;
use super::geometry::{Half, Side};
use super::join::{Joiner, ROOM, Width, room_for};
use super::keys::List;
use super::pairing::Pairing;
use super::quadrant::Quadrant;
use super::rows::RowSets;
use super::store::Store;
use crate::simd::Simd;

/// A [`Counter`] of any instruction set and width.
pub(crate) trait CutCounter {
    /// The solutions that `cut` stands for, or else the half that needs too much memory.
    fn try_count(&mut self, cut: &Cut) -> Result<u64, Half>;

    /// Lists the quadrants of `cut`, as the cuts before it would have, in a run of `easts` east sides.
    fn warm_up(&mut self, cut: &Cut, easts: usize);

    /// The bytes that the cuts so far are sure to take, and about what they take in their runs.
    fn peak_bytes(&self) -> [usize; 2];

    /// The solutions that `cut` stands for, counted in parts if need be.
    fn count(&mut self, cut: &Cut) -> u64 {
        self.try_count(cut)
            .unwrap_or_else(|half| cut.parts(half).iter().map(|part| self.count(part)).sum())
    }
}

pub(super) struct Counter<S: Simd, W: Width> {
    simd: S,
    sets: RowSets,
    store: Store<W>,
    halves: Buffer<W>,
    joiner: Joiner<S>,
    budget: Budget,
    /// The most half boards of any cut, and the most bytes that any run would keep.
    most_halves: usize,
    most_kept: usize,
}

impl<S: Simd, W: Width> Counter<S, W> {
    pub(super) fn new(simd: S, size: usize, budget: Budget) -> Self {
        Self {
            simd,
            sets: RowSets::new(size / 2),
            store: Store::new(budget),
            halves: budget.halves(),
            joiner: Joiner::new(simd, budget),
            budget,
            most_halves: 0,
            most_kept: 0,
        }
    }
}

impl<S: Simd, W: Width> CutCounter for Counter<S, W> {
    fn try_count(&mut self, cut: &Cut) -> Result<u64, Half> {
        let [west, east] = self.store.sides(self.simd, cut, &self.sets)?;
        let pairing = |half: usize| {
            let queens = cut.columns(Side::West)[half].count_ones() as usize;
            Pairing::new(&west[half], &east[half], self.sets.up_to_rank(queens, cut.rank))
        };
        let (top, bottom) = (pairing(0), pairing(1));
        let larger = if top.at_most() > bottom.at_most() { Half::Top } else { Half::Bottom };
        let live = top.reach() & bottom.reach();

        let at_most = top.at_most().saturating_add(bottom.at_most()).min(self.halves.limit());
        let room = self.halves.room(room_for(at_most));
        let for_lists = room.len() / ROOM;
        let size = top.list(self.simd, &mut room[..for_lists]).ok_or(larger)?;
        let (tops, room) = List::claim(room, size).ok_or(larger)?;
        let size = bottom.list(self.simd, &mut room[..for_lists - tops.len()]).ok_or(larger)?;
        let (bottoms, room) = List::claim(room, size).ok_or(larger)?;

        self.most_halves = self.most_halves.max(tops.len() + bottoms.len());
        let pairs = self.joiner.join([tops, bottoms], live, room).ok_or(larger)?;
        Ok(cut.solutions(pairs))
    }

    fn warm_up(&mut self, cut: &Cut, easts: usize) {
        // What does not fit is refused again when it is counted.
        if let Ok([_, east]) = self.store.sides(self.simd, cut, &self.sets) {
            let bytes = east.iter().map(Quadrant::bytes).sum::<usize>().saturating_mul(easts);
            self.most_kept = self.most_kept.max(bytes.min(self.budget.kept_quadrants()));
        }
    }

    fn peak_bytes(&self) -> [usize; 2] {
        let (quadrants, halves) = (self.store.peak_bytes(), self.most_halves * size_of::<W>());
        [quadrants + halves, quadrants + 2 * halves + self.most_kept]
    }
}
