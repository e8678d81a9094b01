//! Turns a block of keys on its side: for each bit, the set of keys that have it.
//!
//! A set of keys is one vector, in which key `k` is bit `k / LANES` of lane `k % LANES`.

use crate::simd::{Simd, Word};

/// The most keys that a block holds.
pub(super) const fn block_size<S: Simd>() -> usize {
    32 * S::LANES
}

/// The set of the first `count` keys.
#[inline(always)]
pub(super) fn first_keys<S: Simd>(simd: S, count: usize) -> S::Vector {
    let in_lane = |lane| (count + S::LANES - 1 - lane) / S::LANES;
    simd.vector(|lane| !u32::MAX.unbounded_shl(in_lane(lane) as u32))
}

/// Sets `having[b]` to the `keys` that have bit `b`. Bits past the last key are arbitrary.
#[inline(always)]
pub(super) fn slice<S: Simd, W: Word>(simd: S, keys: &[W], having: &mut [S::Vector; 64]) {
    let whole = simd.arrays(keys);
    let rest = &keys[whole.len() * S::LANES..];
    for (plane, matrix) in having.as_chunks_mut().0[..W::BITS / 32].iter_mut().enumerate() {
        let part = |key: W| (key.into() >> (32 * plane)) as u32;
        for (row, keys) in matrix.iter_mut().zip(whole) {
            *row = simd.vector(|lane| part(keys.as_ref()[lane]));
        }
        if let Some(row) = matrix.get_mut(whole.len()) {
            *row = simd.vector(|lane| rest.get(lane).copied().map_or(0, part));
        }
        swap_corners::<S, 16>(simd, matrix, 0x0000_ffff);
        swap_corners::<S, 8>(simd, matrix, 0x00ff_00ff);
        swap_corners::<S, 4>(simd, matrix, 0x0f0f_0f0f);
        swap_corners::<S, 2>(simd, matrix, 0x3333_3333);
        swap_corners::<S, 1>(simd, matrix, 0x5555_5555);
    }
}

/// One round of transposing the 32 × 32 bit matrix in each lane.
#[inline(always)]
fn swap_corners<S: Simd, const SIDE: usize>(
    simd: S,
    matrix: &mut [S::Vector; 32],
    low_columns: u32,
) {
    let low_columns = simd.vector(|_| low_columns);
    for pair in 0..16 {
        let upper = pair / SIDE * 2 * SIDE + pair % SIDE;
        let change = (matrix[upper] >> SIDE ^ matrix[upper + SIDE]) & low_columns;
        matrix[upper] = matrix[upper] ^ change << SIDE;
        matrix[upper + SIDE] = matrix[upper + SIDE] ^ change;
    }
}
