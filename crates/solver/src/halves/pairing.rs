//! Pairs the west and east quadrants of a half into half boards.

use std::ops::Range;

use super::keys::Size;
use super::quadrant::Quadrant;
use crate::simd::{Simd, Tail, Word};

/// How many boards of one side meet a vector of the other's in one step. Longer steps waste
/// lanes, and shorter ones make the end of a group hard for the CPU to predict.
const STEP: usize = 4;

/// The two quadrants of one half.
pub(super) struct Pairing<'a, W> {
    /// The side with more boards, which fills the vectors better.
    wide: &'a Quadrant<W>,
    narrow: &'a Quadrant<W>,
    /// The groups that tie with the cut's rank, and those that rank lower. A set of rows has the
    /// rank of its complement, so these are the same on both sides.
    ranked: [Range<usize>; 2],
}

impl<'a, W: Word> Pairing<'a, W> {
    pub(super) fn new(
        west: &'a Quadrant<W>,
        east: &'a Quadrant<W>,
        ranked: [Range<usize>; 2],
    ) -> Self {
        let (wide, narrow) =
            if west.largest_group > east.largest_group { (west, east) } else { (east, west) };
        Self { wide, narrow, ranked }
    }

    /// A bound on the number of half boards.
    pub(super) fn at_most(&self) -> usize {
        let boards = self
            .wide
            .keys()
            .len()
            .min(self.wide.groups.len().saturating_mul(self.wide.largest_group));
        boards.saturating_mul(self.narrow.largest_group)
    }

    /// The bits that a key may have.
    pub(super) fn reach(&self) -> W {
        self.wide.reach | self.narrow.reach
    }

    /// Writes the keys of the half boards to `room`, if they fit.
    pub(super) fn list<S: Simd>(&self, simd: S, room: &mut [W]) -> Option<Size> {
        let Self { wide, narrow, .. } = self;
        let first_vector = |group: usize| {
            wide.groups
                .get(group)
                .map_or(wide.partners.len(), |group| group.start as usize / S::LANES)
        };
        let spans =
            self.ranked.clone().map(|groups| first_vector(groups.start)..first_vector(groups.end));
        simd.enable(
            #[inline(always)]
            move || {
                let (mut halves, mut tied) = (Tail::new(room)?, 0);
                let (few_groups, few_keys) =
                    (&narrow.groups[..], narrow.keys().as_chunks::<STEP>().0);
                let few_guards = &narrow.guards().as_chunks::<STEP>().0[..few_keys.len()];
                for span in spans {
                    tied = halves.len();
                    let keys = &simd.arrays(wide.keys())[span.clone()];
                    let guards = &simd.arrays(wide.guards())[span.clone()];
                    for ((&keys, &guards), &partner) in
                        keys.iter().zip(guards).zip(&wide.partners[span])
                    {
                        let few = &few_groups[usize::from(partner)];
                        let steps = few.start as usize / STEP..(few.end as usize).div_ceil(STEP);
                        for (few_keys, few_guards) in
                            few_keys[steps.clone()].iter().zip(&few_guards[steps])
                        {
                            for (&key, &guard) in few_keys.iter().zip(few_guards) {
                                halves.push(simd, &keys, simd.disjoint(&guards, guard), key)?;
                            }
                        }
                    }
                }
                Some(Size { len: halves.len(), tied })
            },
        )
    }
}
