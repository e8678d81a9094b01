//! The vector operations in NEON.
//!
//! The compiler already turns [`Portable`]'s arithmetic into NEON, so only the two operations that
//! it cannot find are written here.
#![allow(unsafe_code)]

use std::arch::aarch64::*;
use std::arch::is_aarch64_feature_detected;

use super::portable::{LANES, Lanes};
use super::{CHOSEN_LANES, Portable, Simd, Word};

#[derive(Clone, Copy)]
pub(crate) struct Neon(());

impl Neon {
    pub(crate) fn detect() -> Option<Self> {
        (cfg!(target_endian = "little") && is_aarch64_feature_detected!("neon")).then_some(Self(()))
    }
}

impl Simd for Neon {
    const LANES: usize = LANES;

    type Words<W: Word> = [W; LANES];
    type Vector = Lanes;

    #[inline(always)]
    fn arrays<W: Word>(self, words: &[W]) -> &[[W; LANES]] {
        Portable.arrays(words)
    }

    #[inline(always)]
    fn vector(self, lane: impl Fn(usize) -> u32) -> Lanes {
        Portable.vector(lane)
    }

    #[inline(always)]
    fn lanes(self, vector: Lanes) -> [u32; LANES] {
        Portable.lanes(vector)
    }

    /// Every AArch64 target with an operating system has NEON enabled throughout.
    #[inline(always)]
    fn enable<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }

    #[inline(always)]
    fn disjoint<W: Word>(self, words: &[W; LANES], mask: W) -> u32 {
        const WEIGHTS: [u16; LANES] = [1, 2, 4, 8, 16, 32, 64, 128];
        let mask = mask.into();
        // SAFETY: `self` proves NEON. Eight words are two vectors of `u32` or four of `u64`.
        unsafe {
            let [low, high] = if W::BITS == 32 {
                let test = |first| {
                    vtstq_u32(vld1q_u32(words.as_ptr().add(first).cast()), vdupq_n_u32(mask as u32))
                };
                [test(0), test(4)]
            } else {
                let test = |first| {
                    vmovn_u64(vtstq_u64(
                        vld1q_u64(words.as_ptr().add(first).cast()),
                        vdupq_n_u64(mask),
                    ))
                };
                [vcombine_u32(test(0), test(2)), vcombine_u32(test(4), test(6))]
            };
            let sharing = vcombine_u16(vmovn_u32(low), vmovn_u32(high));
            vaddvq_u16(vbicq_u16(vld1q_u16(WEIGHTS.as_ptr()), sharing)).into()
        }
    }

    #[inline(always)]
    fn compress<W: Word>(self, words: &[W; LANES], chosen: u32, extra: W, out: &mut [W]) {
        let (words, out) = (words.as_ptr().cast::<u8>(), out[..LANES].as_mut_ptr().cast::<u8>());
        let (chosen, extra) = (usize::from(chosen as u8), extra.into());
        // SAFETY: `self` proves NEON. Eight words are two vectors of `u32` or four of `u64`, and so
        // is a row of the table for that width.
        unsafe {
            if W::BITS == 32 {
                let (words, extra) =
                    (vld1q_u8_x2(words), vreinterpretq_u8_u32(vdupq_n_u32(extra as u32)));
                for start in [0, 16] {
                    let order = vld1q_u8(NARROW_ORDERS[chosen].as_ptr().add(start));
                    vst1q_u8(out.add(start), vorrq_u8(vqtbl2q_u8(words, order), extra));
                }
            } else {
                let (words, extra) = (vld1q_u8_x4(words), vreinterpretq_u8_u64(vdupq_n_u64(extra)));
                for start in [0, 16, 32, 48] {
                    let order = vld1q_u8(WIDE_ORDERS[chosen].as_ptr().add(start));
                    vst1q_u8(out.add(start), vorrq_u8(vqtbl4q_u8(words, order), extra));
                }
            }
        }
    }
}

static NARROW_ORDERS: [[u8; 32]; 256] = chosen_bytes();
static WIDE_ORDERS: [[u8; 64]; 256] = chosen_bytes();

/// [`CHOSEN_LANES`] as the bytes of those lanes, for eight words that take `BYTES` in all.
const fn chosen_bytes<const BYTES: usize>() -> [[u8; BYTES]; 256] {
    let (mut table, width) = ([[0; BYTES]; 256], BYTES / LANES);
    let mut index = 0;
    while index < 256 * BYTES {
        let (chosen, byte) = (index / BYTES, index % BYTES);
        table[chosen][byte] =
            (CHOSEN_LANES[chosen][byte / width] as usize * width + byte % width) as u8;
        index += 1;
    }
    table
}
