//! The vector operations in AVX-512, as Zen 4, Ice Lake and later CPUs have it.
#![allow(unsafe_code)]

use std::arch::x86_64::*;
use std::ops::{Add, BitAnd, BitOr, BitXor, Shl, Shr};
use std::{array, env, mem};

use super::avx2::operator;
use super::{Avx2, Simd, Vector, Word};

const LANES: usize = 16;

#[derive(Clone, Copy)]
pub(crate) struct Avx512(());

impl Avx512 {
    /// `NQUEENS_NO_AVX512` hides it, so that one machine can measure or check both paths.
    pub(crate) fn detect() -> Option<Self> {
        let present = env::var_os("NQUEENS_NO_AVX512").is_none_or(|value| value.is_empty())
            && is_x86_feature_detected!("avx512f")
            && is_x86_feature_detected!("avx512bw")
            && is_x86_feature_detected!("avx512vl")
            && is_x86_feature_detected!("avx512vpopcntdq");
        Avx2::detect().and(present.then_some(Self(())))
    }
}

impl Simd for Avx512 {
    const LANES: usize = LANES;

    type Words<W: Word> = [W; LANES];
    type Vector = Register;

    #[inline(always)]
    fn arrays<W: Word>(self, words: &[W]) -> &[[W; LANES]] {
        words.as_chunks().0
    }

    #[inline(always)]
    fn vector(self, lane: impl Fn(usize) -> u32) -> Register {
        // SAFETY: both are 64 bytes of plain data.
        Register(unsafe { mem::transmute::<[u32; LANES], __m512i>(array::from_fn(lane)) })
    }

    #[inline(always)]
    fn lanes(self, vector: Register) -> [u32; LANES] {
        // SAFETY: both are 64 bytes of plain data.
        unsafe { mem::transmute(vector.0) }
    }

    #[inline(always)]
    fn enable<R>(self, work: impl FnOnce() -> R) -> R {
        #[target_feature(enable = "avx512f,avx512bw,avx512vl,avx512vpopcntdq,bmi1,bmi2,popcnt")]
        fn enabled<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        // SAFETY: `detect` found these features.
        unsafe { enabled(work) }
    }

    #[inline(always)]
    fn disjoint<W: Word>(self, words: &[W; LANES], mask: W) -> u32 {
        let (words, mask) = (words.as_ptr().cast::<__m512i>(), mask.into());
        // SAFETY: `self` proves AVX-512. Sixteen words are one vector of `u32` or two of `u64`.
        unsafe {
            if W::BITS == 32 {
                let mask = _mm512_set1_epi32(mask as i32);
                return _mm512_testn_epi32_mask(words.read_unaligned(), mask).into();
            }
            let mask = _mm512_set1_epi64(mask as i64);
            let low = _mm512_testn_epi64_mask(words.read_unaligned(), mask);
            let high = _mm512_testn_epi64_mask(words.add(1).read_unaligned(), mask);
            u32::from(low) | u32::from(high) << 8
        }
    }

    #[inline(always)]
    fn compress<W: Word>(self, words: &[W; LANES], chosen: u32, extra: W, out: &mut [W]) {
        let (words, extra) = (words.as_ptr().cast::<__m512i>(), extra.into());
        let mut out = out[..LANES].as_mut_ptr();
        // SAFETY: `self` proves AVX-512. Sixteen words are one vector of `u32` or two of `u64`, and
        // the second vector is written at most eight words in.
        unsafe {
            if W::BITS == 32 {
                let packed = _mm512_maskz_compress_epi32(chosen as u16, words.read_unaligned());
                let extra = _mm512_set1_epi32(extra as i32);
                return _mm512_storeu_si512(out.cast(), _mm512_or_si512(packed, extra));
            }
            let extra = _mm512_set1_epi64(extra as i64);
            for (half, eight) in (chosen as u16).to_le_bytes().into_iter().enumerate() {
                let packed = _mm512_maskz_compress_epi64(eight, words.add(half).read_unaligned());
                _mm512_storeu_si512(out.cast(), _mm512_or_si512(packed, extra));
                out = out.add(eight.count_ones() as usize);
            }
        }
    }
}

/// Only an [`Avx512`] makes one, so it too proves that the CPU has AVX-512.
#[derive(Clone, Copy)]
pub(crate) struct Register(__m512i);

operator!(Add::add(other: Register), _mm512_add_epi32(other.0));
operator!(BitAnd::bitand(other: Register), _mm512_and_si512(other.0));
operator!(BitOr::bitor(other: Register), _mm512_or_si512(other.0));
operator!(BitXor::bitxor(other: Register), _mm512_xor_si512(other.0));
operator!(Shl::shl(places: usize), _mm512_sll_epi32(_mm_cvtsi32_si128(places as i32)));
operator!(Shr::shr(places: usize), _mm512_srl_epi32(_mm_cvtsi32_si128(places as i32)));

impl Vector for Register {
    #[inline(always)]
    fn without(self, other: Self) -> Self {
        // SAFETY: `self` proves AVX-512.
        Self(unsafe { _mm512_andnot_si512(other.0, self.0) })
    }

    #[inline(always)]
    fn add_bits(&mut self, a: Self, b: Self) -> Self {
        const MAJORITY: i32 = 0xe8;
        const PARITY: i32 = 0x96;
        // SAFETY: `self` proves AVX-512.
        unsafe {
            let carries = _mm512_ternarylogic_epi32::<MAJORITY>(a.0, b.0, self.0);
            self.0 = _mm512_ternarylogic_epi32::<PARITY>(self.0, a.0, b.0);
            Self(carries)
        }
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        // SAFETY: `self` proves AVX-512.
        unsafe { _mm512_test_epi32_mask(self.0, self.0) == 0 }
    }

    #[inline(always)]
    fn count_ones(self) -> Self {
        // SAFETY: `self` proves AVX-512.
        Self(unsafe { _mm512_popcnt_epi32(self.0) })
    }
}
