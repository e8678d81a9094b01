//! The vector operations in AVX2. No `pext` or `pdep`: early Zen CPUs emulate them slowly.
#![allow(unsafe_code)]

use std::arch::x86_64::*;
use std::ops::{Add, BitAnd, BitOr, BitXor, Shl, Shr};
use std::{array, mem};

use super::{CHOSEN_LANES, Simd, Vector, Word};

const LANES: usize = 8;

#[derive(Clone, Copy)]
pub(crate) struct Avx2(());

impl Avx2 {
    pub(crate) fn detect() -> Option<Self> {
        let present = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("popcnt");
        present.then_some(Self(()))
    }
}

impl Simd for Avx2 {
    const LANES: usize = LANES;

    type Words<W: Word> = [W; LANES];
    type Vector = Register;

    #[inline(always)]
    fn arrays<W: Word>(self, words: &[W]) -> &[[W; LANES]] {
        words.as_chunks().0
    }

    #[inline(always)]
    fn vector(self, lane: impl Fn(usize) -> u32) -> Register {
        // SAFETY: both are 32 bytes of plain data.
        Register(unsafe { mem::transmute::<[u32; LANES], __m256i>(array::from_fn(lane)) })
    }

    #[inline(always)]
    fn lanes(self, vector: Register) -> [u32; LANES] {
        // SAFETY: both are 32 bytes of plain data.
        unsafe { mem::transmute(vector.0) }
    }

    #[inline(always)]
    fn enable<R>(self, work: impl FnOnce() -> R) -> R {
        #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
        fn enabled<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        // SAFETY: `detect` found these features.
        unsafe { enabled(work) }
    }

    #[inline(always)]
    fn disjoint<W: Word>(self, words: &[W; LANES], mask: W) -> u32 {
        let (words, mask) = (words.as_ptr().cast::<__m256i>(), mask.into());
        // SAFETY: `self` proves AVX2. Eight words are one vector of `u32` or two of `u64`.
        unsafe {
            let zero = _mm256_setzero_si256();
            if W::BITS == 32 {
                let shared =
                    _mm256_and_si256(words.read_unaligned(), _mm256_set1_epi32(mask as i32));
                return _mm256_movemask_ps(_mm256_castsi256_ps(_mm256_cmpeq_epi32(shared, zero)))
                    as u32;
            }
            let mut lanes = 0;
            for half in 0..2 {
                let shared = _mm256_and_si256(
                    words.add(half).read_unaligned(),
                    _mm256_set1_epi64x(mask as i64),
                );
                lanes |= _mm256_movemask_pd(_mm256_castsi256_pd(_mm256_cmpeq_epi64(shared, zero)))
                    << (4 * half);
            }
            lanes as u32
        }
    }

    #[inline(always)]
    fn compress<W: Word>(self, words: &[W; LANES], chosen: u32, extra: W, out: &mut [W]) {
        let (words, extra) = (words.as_ptr().cast::<__m256i>(), extra.into());
        let (chosen, mut out) = (chosen as u8, out[..LANES].as_mut_ptr());
        // SAFETY: `self` proves AVX2. Eight words are one vector of `u32` or two of `u64`, and the
        // second vector is written at most four words in.
        unsafe {
            if W::BITS == 32 {
                let packed = permute(words.read_unaligned(), usize::from(chosen));
                return _mm256_storeu_si256(
                    out.cast(),
                    _mm256_or_si256(packed, _mm256_set1_epi32(extra as i32)),
                );
            }
            for (half, four) in [chosen & 15, chosen >> 4].into_iter().enumerate() {
                let packed = permute(
                    words.add(half).read_unaligned(),
                    usize::from(DOUBLED_BITS[usize::from(four)]),
                );
                _mm256_storeu_si256(
                    out.cast(),
                    _mm256_or_si256(packed, _mm256_set1_epi64x(extra as i64)),
                );
                out = out.add(four.count_ones() as usize);
            }
        }
    }
}

/// A choice among four 64-bit lanes, as a choice among eight 32-bit lanes.
const DOUBLED_BITS: [u8; 16] = [
    0x00, 0x03, 0x0c, 0x0f, 0x30, 0x33, 0x3c, 0x3f, 0xc0, 0xc3, 0xcc, 0xcf, 0xf0, 0xf3, 0xfc, 0xff,
];

/// Moves the `chosen` 32-bit lanes to the front.
#[inline]
#[target_feature(enable = "avx2")]
fn permute(vector: __m256i, chosen: usize) -> __m256i {
    // SAFETY: a row of the table is 32 bytes.
    let order = unsafe { _mm256_loadu_si256(CHOSEN_LANES[chosen].as_ptr().cast()) };
    _mm256_permutevar8x32_epi32(vector, order)
}

/// Only an [`Avx2`] makes one, so it too proves that the CPU has AVX2.
#[derive(Clone, Copy)]
pub(crate) struct Register(__m256i);

/// Implements an operator of the calling module's `Register`.
macro_rules! operator {
    ($Trait:ident::$method:ident($other:ident: $Other:ty), $intrinsic:ident($operand:expr)) => {
        impl $Trait<$Other> for Register {
            type Output = Self;

            #[inline(always)]
            fn $method(self, $other: $Other) -> Self {
                // SAFETY: `self` proves the instruction set.
                Self(unsafe { $intrinsic(self.0, $operand) })
            }
        }
    };
}
pub(super) use operator;

operator!(Add::add(other: Register), _mm256_add_epi32(other.0));
operator!(BitAnd::bitand(other: Register), _mm256_and_si256(other.0));
operator!(BitOr::bitor(other: Register), _mm256_or_si256(other.0));
operator!(BitXor::bitxor(other: Register), _mm256_xor_si256(other.0));
operator!(Shl::shl(places: usize), _mm256_sll_epi32(_mm_cvtsi32_si128(places as i32)));
operator!(Shr::shr(places: usize), _mm256_srl_epi32(_mm_cvtsi32_si128(places as i32)));

impl Vector for Register {
    #[inline(always)]
    fn without(self, other: Self) -> Self {
        // SAFETY: `self` proves AVX2.
        Self(unsafe { _mm256_andnot_si256(other.0, self.0) })
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        // SAFETY: `self` proves AVX2.
        unsafe { _mm256_testz_si256(self.0, self.0) == 1 }
    }

    #[inline(always)]
    fn count_ones(self) -> Self {
        // SAFETY: `self` proves AVX2.
        Self(unsafe {
            let by_nibble = _mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4);
            let (by_nibble, nibble) =
                (_mm256_broadcastsi128_si256(by_nibble), _mm256_set1_epi8(15));
            let low = _mm256_shuffle_epi8(by_nibble, _mm256_and_si256(self.0, nibble));
            let high = _mm256_shuffle_epi8(by_nibble, _mm256_and_si256((self >> 4).0, nibble));
            let pairs = _mm256_maddubs_epi16(_mm256_add_epi8(low, high), _mm256_set1_epi8(1));
            _mm256_madd_epi16(pairs, _mm256_set1_epi16(1))
        })
    }
}
