//! One machine's part of a count.

use std::fmt;
use std::str::FromStr;

use crate::Error;

/// Part K of a count that is split in M, written `K/M`. K starts at 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shard {
    pub(crate) number: u32,
    pub(crate) count: u32,
}

impl Shard {
    pub(crate) const WHOLE: Self = Self { number: 1, count: 1 };

    /// Shard `number` of `count`, if `number` is from 1 to `count`.
    pub fn new(number: u32, count: u32) -> Option<Self> {
        (1..=count).contains(&number).then_some(Self { number, count })
    }

    /// This shard's share of `tasks`. Neighbours cost about the same, so they are dealt out in
    /// rounds. Each round starts at a scrambled shard, because costs also repeat in powers of two.
    pub(crate) fn select<T>(self, tasks: impl Iterator<Item = T>) -> impl Iterator<Item = T> {
        const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;
        let (number, count) = (u64::from(self.number), u64::from(self.count));
        (0u64..).zip(tasks).filter_map(move |(index, task)| {
            let first = (index / count).wrapping_mul(GOLDEN_RATIO) >> 32;
            ((index + first) % count + 1 == number).then_some(task)
        })
    }
}

impl FromStr for Shard {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        text.split_once('/')
            .and_then(|(number, count)| Self::new(number.parse().ok()?, count.parse().ok()?))
            .ok_or_else(|| Error::syntax(text, "a shard: K/M with K from 1 to M, as in 3/16"))
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.number, self.count)
    }
}
