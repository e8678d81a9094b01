//! Packs the live bits of wide keys into 32, which is all that a table reads.

use std::array;

use super::keys::{Keys, List, Size};
use crate::simd::{MAX_LANES, Simd};

/// Moves each live bit of a word's high half to a place in the low half that is not live.
pub(super) struct Narrowing {
    kept: u32,
    /// A bit of the high half, and its new place.
    moves: [(u32, u32); 32],
    move_count: usize,
    /// The live bits of the result.
    pub(super) live: u32,
}

impl Narrowing {
    /// At most 32 bits are `live`.
    pub(super) fn new(live: u64) -> Self {
        let (kept, high) = (live as u32, (live >> 32) as u32);
        let (mut moves, mut live) = ([(0, 0); _], kept);
        for (bit, step) in crate::bits::members(high).zip(&mut moves) {
            // The table is smallest if the four bytes share the live bits evenly.
            let emptiest = (0..4).min_by_key(|byte| (live >> (8 * byte) & 0xff).count_ones());
            let start = 8 * emptiest.expect("there are four bytes");
            *step = (1 << bit, 1 << (start + (live >> start).trailing_ones()));
            live |= step.1;
        }
        Self { kept, moves, move_count: high.count_ones() as usize, live }
    }

    /// Writes the narrowed `keys` to the front of `room`, if they fit, and returns the rest too.
    pub(super) fn apply<'a>(
        &self,
        simd: impl Simd,
        keys: Keys<u64>,
        room: &'a mut [u32],
    ) -> Option<(List<'a, u32>, &'a mut [u32])> {
        let out = room.get_mut(..keys.padded.len())?.as_chunks_mut::<MAX_LANES>().0;
        let (kept, moves) = (self.kept, &self.moves[..self.move_count]);
        simd.enable(
            #[inline(always)]
            move || {
                for (words, out) in keys.padded.as_chunks::<MAX_LANES>().0.iter().zip(out) {
                    let mut low = array::from_fn(|lane| words[lane] as u32 & kept);
                    let high: [u32; MAX_LANES] = array::from_fn(|lane| (words[lane] >> 32) as u32);
                    for &(from, to) in moves {
                        low = array::from_fn(|lane| {
                            low[lane] | if high[lane] & from == 0 { 0 } else { to }
                        });
                        // Else the compiler vectorises across the moves.
                        std::hint::black_box(());
                    }
                    *out = low;
                }
            },
        );
        List::claim(room, Size { len: keys.len(), tied: keys.tied })
    }
}
