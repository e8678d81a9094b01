//! What a join counts, and the plainest way to count it.

use std::ops::{Add, AddAssign};

use super::keys::Keys;
use crate::simd::{Simd, Word};

/// A number of matching pairs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Pairs {
    /// Those in which neither word ties with the cut's rank.
    pub(super) lower: u64,
    pub(super) tied: u64,
}

impl Add for Pairs {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { lower: self.lower + other.lower, tied: self.tied + other.tied }
    }
}

impl AddAssign for Pairs {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

/// The pairs of a word from each list that share no `live` bit.
pub(super) fn test_every_pair<S: Simd, W: Word>(
    simd: S,
    [first, second]: [Keys<W>; 2],
    live: W,
) -> Pairs {
    let (few, many) = if first.len() < second.len() { (first, second) } else { (second, first) };
    let [tied, lower] = many.split_at(many.tied);
    simd.enable(
        #[inline(always)]
        || {
            let mut pairs = Pairs::default();
            for (index, &word) in few.words().iter().enumerate() {
                pairs.tied += tied.count_lacking(simd, word & live) as u64;
                let total = if index < few.tied { &mut pairs.tied } else { &mut pairs.lower };
                *total += lower.count_lacking(simd, word & live) as u64;
            }
            pairs
        },
    )
}
