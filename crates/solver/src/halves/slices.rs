//! Turns a block of keys on its side: for each bit, the set of keys that have it.
//!
//! A set of keys is one vector, in which key `k` is bit `k / LANES` of lane `k % LANES`.

use super::keys::Keys;
use crate::simd::Simd;

/// The most keys that a block holds.
pub(super) const fn block_size<S: Simd>() -> usize {
    32 * S::LANES
}

/// The set of the first `count` keys.
#[inline(always)]
pub(super) fn first_keys<S: Simd>(simd: S, count: usize) -> S::Vector {
    let in_lane = |lane| (count as u32 + (S::LANES - 1 - lane) as u32) / S::LANES as u32;
    simd.vector(|lane| !u32::MAX.unbounded_shl(in_lane(lane)))
}

/// Sets `having[b]` to the `keys` that have bit `b`. Bits past the last key are arbitrary.
#[inline(always)]
pub(super) fn slice<S: Simd>(simd: S, keys: Keys<u32>, having: &mut [S::Vector; 32]) {
    let vectors = simd.arrays(&keys.padded[..keys.len() + S::LANES - 1]);
    // Two passes, each over as many rows at a time as fit the registers.
    for first in 0..8 {
        let mut rows = [simd.vector(|_| 0); 4];
        for (index, row) in rows.iter_mut().enumerate() {
            let words = &vectors[(first + 8 * index).min(vectors.len() - 1)];
            *row = simd.vector(|lane| words.as_ref()[lane]);
        }
        swap_corners::<S, 16>(simd, &mut rows, 2, 0x0000_ffff);
        swap_corners::<S, 8>(simd, &mut rows, 1, 0x00ff_00ff);
        for (index, row) in rows.into_iter().enumerate() {
            having[first + 8 * index] = row;
        }
    }
    for rows in having.as_chunks_mut::<8>().0 {
        swap_corners::<S, 4>(simd, rows, 4, 0x0f0f_0f0f);
        swap_corners::<S, 2>(simd, rows, 2, 0x3333_3333);
        swap_corners::<S, 1>(simd, rows, 1, 0x5555_5555);
    }
}

/// One round of transposing the 32 × 32 bit matrix in each lane, between `rows` that are `gap` apart.
#[inline(always)]
fn swap_corners<S: Simd, const SIDE: usize>(
    simd: S,
    rows: &mut [S::Vector],
    gap: usize,
    low_columns: u32,
) {
    let low_columns = simd.vector(|_| low_columns);
    for pair in 0..rows.len() / 2 {
        let upper = pair / gap * 2 * gap + pair % gap;
        let change = (rows[upper] >> SIDE ^ rows[upper + gap]) & low_columns;
        rows[upper] = rows[upper] ^ change << SIDE;
        rows[upper + gap] = rows[upper + gap] ^ change;
    }
}
