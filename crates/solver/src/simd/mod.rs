//! The few operations that need vector instructions, behind a safe interface.
//!
//! Everything else is written once, generic over [`Simd`], and compiled for each implementation.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
#[cfg(target_arch = "aarch64")]
mod neon;
mod portable;
mod rows;
mod tail;

use std::ops::{Add, BitAnd, BitOr, BitXor, Shl, Shr};

#[cfg(target_arch = "aarch64")]
pub(crate) use neon::Neon;
pub(crate) use portable::Portable;
pub(crate) use rows::{BATCH, Group, Rows};
pub(crate) use tail::Tail;
#[cfg(target_arch = "x86_64")]
pub(crate) use {avx2::Avx2, avx512::Avx512};

/// The most [`Simd::LANES`] of any instruction set.
pub(crate) const MAX_LANES: usize = 16;

/// One instruction set. Holding a value proves that the CPU has it.
pub(crate) trait Simd: Copy + 'static {
    /// How many words one operation handles.
    const LANES: usize;

    /// An array of that many words.
    type Words<W: Word>: Copy + AsRef<[W]>;
    type Vector: Vector;

    /// `words` in whole arrays, without the remainder.
    fn arrays<W: Word>(self, words: &[W]) -> &[Self::Words<W>];

    fn vector(self, lane: impl Fn(usize) -> u32) -> Self::Vector;

    fn lanes(self, vector: Self::Vector) -> Self::Words<u32>;

    /// Calls `work` with this instruction set enabled for whatever is inlined into it.
    fn enable<R>(self, work: impl FnOnce() -> R) -> R;

    /// Bit `i` of the result says that `words[i]` shares no bit with `mask`.
    fn disjoint<W: Word>(self, words: &Self::Words<W>, mask: W) -> u32;

    /// Writes the `chosen` words, each ORed with `extra`, to the front of `out`.
    /// `out` has room for a whole array, the rest of which is left with arbitrary values.
    fn compress<W: Word>(self, words: &Self::Words<W>, chosen: u32, extra: W, out: &mut [W]);
}

/// Lanes of 32 bits, which shift separately.
pub(crate) trait Vector:
    Copy
    + Add<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Shl<usize, Output = Self>
    + Shr<usize, Output = Self>
{
    /// `self & !other`.
    fn without(self, other: Self) -> Self;

    /// Adds `a` and `b` to this in each bit position, and returns the carries.
    #[inline(always)]
    fn add_bits(&mut self, a: Self, b: Self) -> Self {
        let odd = a ^ b;
        let carries = (a & b) | (odd & *self);
        *self = *self ^ odd;
        carries
    }

    fn is_empty(self) -> bool;

    /// How many bits each lane has.
    fn count_ones(self) -> Self;
}

/// A set of diagonals: `u32` where that is wide enough, else `u64`.
///
/// The vector kernels read words as plain memory, so nothing else may implement this.
pub(crate) trait Word:
    Copy
    + Default
    + Eq
    + Into<u64>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
{
    const BITS: usize = 8 * size_of::<Self>();
    const ALL: Self;

    fn truncate(bits: u64) -> Self;
}

impl Word for u32 {
    const ALL: Self = Self::MAX;

    #[inline(always)]
    fn truncate(bits: u64) -> Self {
        bits as u32
    }
}

impl Word for u64 {
    const ALL: Self = Self::MAX;

    #[inline(always)]
    fn truncate(bits: u64) -> Self {
        bits
    }
}

/// For each set of eight lanes, its members in order.
static CHOSEN_LANES: [[u32; 8]; 256] = {
    let mut table = [[0; 8]; 256];
    let mut chosen = 0;
    while chosen < table.len() {
        let (mut rest, mut slot) = (chosen, 0);
        while rest != 0 {
            table[chosen][slot] = rest.trailing_zeros();
            rest &= rest - 1;
            slot += 1;
        }
        chosen += 1;
    }
    table
};
