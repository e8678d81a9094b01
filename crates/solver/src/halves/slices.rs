//! Turns a block of keys on its side: for each bit, the set of keys that have it.
//!
//! A set of keys is one vector, in which key `k` is bit `k / LANES` of lane `k % LANES`.

use std::array;

use crate::simd::{LANES, Simd, Word};

/// The most keys that a block holds.
pub(super) const BLOCK: usize = 32 * LANES;

/// The set of the first `count` keys.
#[inline(always)]
pub(super) fn first_keys<S: Simd>(simd: S, count: usize) -> S::Vector {
    let in_lane = |lane| (count + LANES - 1 - lane) / LANES;
    simd.vector(array::from_fn(|lane| !u32::MAX.unbounded_shl(in_lane(lane) as u32)))
}

/// Sets `having[b]` to the `keys` that have bit `b`. Bits past the last key are arbitrary.
#[inline(always)]
pub(super) fn slice<S: Simd, W: Word>(simd: S, keys: &[W], having: &mut [S::Vector; 64]) {
    let (whole, rest) = keys.as_chunks::<LANES>();
    let last = array::from_fn(|lane| rest.get(lane).copied().unwrap_or_default());
    for (plane, matrix) in having.as_chunks_mut().0[..W::BITS / 32].iter_mut().enumerate() {
        let vector = |keys: [W; LANES]| {
            simd.vector(array::from_fn(|lane| (keys[lane].into() >> (32 * plane)) as u32))
        };
        for (row, &keys) in matrix.iter_mut().zip(whole) {
            *row = vector(keys);
        }
        if let Some(row) = matrix.get_mut(whole.len()) {
            *row = vector(last);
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
    let low_columns = simd.vector([low_columns; LANES]);
    for pair in 0..16 {
        let upper = pair / SIDE * 2 * SIDE + pair % SIDE;
        let change = (matrix[upper] >> SIDE ^ matrix[upper + SIDE]) & low_columns;
        matrix[upper] = matrix[upper] ^ change << SIDE;
        matrix[upper + SIDE] = matrix[upper + SIDE] ^ change;
    }
}
