//! Estimates which diagonals are the busiest.

use std::array;

use super::keys::Keys;
use crate::simd::{Simd, Word};

/// A sample is runs of neighbouring keys: as many runs as a four-bit counter can count.
const RUNS: usize = 15;
const RUN_LENGTH: usize = 8;

/// For each half of a word and each of its [`BITS`], how many words of a sample have that bit.
pub(super) struct Sample([[u8; 32]; 2]);

/// The order in which [`tally`] leaves its counts.
const BITS: [u32; 32] = {
    let (mut bits, mut place) = ([0; 32], 0);
    while place < 32 {
        bits[place] = (place % 4 * 8 + place / 4) as u32;
        place += 1;
    }
    bits
};

impl Sample {
    pub(super) fn of<W: Word>(simd: impl Simd, keys: Keys<W>) -> Self {
        simd.enable(
            #[inline(always)]
            || {
                Self([
                    tally(simd, keys, 0),
                    if W::BITS > 32 { tally(simd, keys, 32) } else { [0; _] },
                ])
            },
        )
    }

    /// The `live` bit that the most pairs share, taking a word from each sample.
    pub(super) fn busiest_bit<W: Word>(&self, simd: impl Simd, other: &Self, live: W) -> W {
        simd.enable(
            #[inline(always)]
            || {
                let mut best = 0;
                for half in 0..W::BITS / 32 {
                    let live = (live.into() >> (32 * half)) as u32;
                    for (place, bit) in BITS.into_iter().enumerate() {
                        let pairs =
                            u32::from(self.0[half][place]) * u32::from(other.0[half][place]);
                        // With the bit in the score's low byte, this is a plain maximum.
                        let score = (pairs + 1) << 8 | (32 * half as u32 + bit);
                        best = best.max(if live >> bit & 1 == 1 { score } else { 0 });
                    }
                }
                W::truncate(1 << (best % 256))
            },
        )
    }
}

/// Counts the 32 bits from `shift` up. One addition steps a counter in each nibble of each lane.
#[inline(always)]
fn tally<S: Simd, W: Word>(simd: S, keys: Keys<W>, shift: usize) -> [u8; 32] {
    let step = keys.len().saturating_sub(RUN_LENGTH) / (RUNS - 1);
    let mut nibbles = [simd.vector(|_| 0); 4];
    for run in 0..RUNS {
        let words = &keys.padded[run * step..][..RUN_LENGTH];
        let words = simd.vector(|lane| (words[lane % RUN_LENGTH].into() >> shift) as u32);
        for (bit, nibbles) in nibbles.iter_mut().enumerate() {
            *nibbles = *nibbles + (words >> bit & simd.vector(|_| 0x1111_1111));
        }
    }
    let mut bytes = [[0; 4]; 8];
    for (bit, bytes) in bytes.iter_mut().enumerate() {
        let counts = nibbles[bit % 4] >> (bit / 4 * 4) & simd.vector(|_| 0x0f0f_0f0f);
        *bytes = simd.lanes(counts).as_ref()[..RUN_LENGTH].iter().sum::<u32>().to_le_bytes();
    }
    array::from_fn(|place| bytes[place / 4][place % 4])
}
