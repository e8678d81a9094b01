//! The vector operations in plain Rust, for any CPU.

use std::array;
use std::ops::{Add, BitAnd, BitOr, BitXor, Shl, Shr};

use super::{CHOSEN_LANES, Simd, Vector, Word};

pub(super) const LANES: usize = 8;

#[derive(Clone, Copy)]
pub(crate) struct Portable;

impl Simd for Portable {
    const LANES: usize = LANES;

    type Words<W: Word> = [W; LANES];
    type Vector = Lanes;

    #[inline(always)]
    fn arrays<W: Word>(self, words: &[W]) -> &[[W; LANES]] {
        words.as_chunks().0
    }

    #[inline(always)]
    fn vector(self, lane: impl Fn(usize) -> u32) -> Lanes {
        Lanes(array::from_fn(lane))
    }

    #[inline(always)]
    fn lanes(self, vector: Lanes) -> [u32; LANES] {
        vector.0
    }

    #[inline(always)]
    fn enable<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }

    #[inline(always)]
    fn disjoint<W: Word>(self, words: &[W; LANES], mask: W) -> u32 {
        (0..LANES).fold(0, |lanes, i| lanes | u32::from(words[i] & mask == W::default()) << i)
    }

    #[inline(always)]
    fn compress<W: Word>(self, words: &[W; LANES], chosen: u32, extra: W, out: &mut [W]) {
        for (slot, lane) in out[..LANES].iter_mut().zip(CHOSEN_LANES[chosen as usize % 256]) {
            *slot = words[lane as usize % LANES] | extra;
        }
    }
}

/// Compilers turn its loops into whatever vectors the target always has, such as SSE2 or NEON.
#[derive(Clone, Copy)]
#[repr(align(16))]
pub(crate) struct Lanes([u32; LANES]);

macro_rules! operator {
    ($Trait:ident::$method:ident($other:ident: $Other:ty), |$lane:ident| $operand:expr) => {
        impl $Trait<$Other> for Lanes {
            type Output = Self;

            #[inline(always)]
            fn $method(self, $other: $Other) -> Self {
                Self(array::from_fn(|$lane| self.0[$lane].$method($operand)))
            }
        }
    };
}

operator!(Add::add(other: Lanes), |lane| other.0[lane]);
operator!(BitAnd::bitand(other: Lanes), |lane| other.0[lane]);
operator!(BitOr::bitor(other: Lanes), |lane| other.0[lane]);
operator!(BitXor::bitxor(other: Lanes), |lane| other.0[lane]);
operator!(Shl::shl(places: usize), |lane| places);
operator!(Shr::shr(places: usize), |lane| places);

impl Vector for Lanes {
    #[inline(always)]
    fn without(self, other: Self) -> Self {
        self & Self(other.0.map(|lane| !lane))
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        self.0.iter().fold(0, |all, lane| all | lane) == 0
    }

    #[inline(always)]
    fn count_ones(self) -> Self {
        Self(self.0.map(u32::count_ones))
    }
}
