//! The ways to count.

use std::fmt;
use std::str::FromStr;

use crate::Error;

/// A way to count. All give the same answers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Strategy {
    /// Joins half boards, with AVX-512, AVX2 or NEON if the CPU has it. By far the fastest.
    #[default]
    Halves,
    /// [`Halves`](Self::Halves) as it runs on a CPU without any of those.
    Portable,
    /// Backtracks, with the attacked columns and diagonals in three machine words.
    Bitmask,
    /// Backtracks, with the attacked columns and diagonals in three arrays.
    Diagonals,
    /// Backtracks, testing each square against every earlier queen.
    Pairs,
    /// Backtracks, testing each square against the four lines through every earlier queen.
    Lines,
}

impl Strategy {
    /// Every strategy, fastest first.
    pub const ALL: &[Self] =
        &[Self::Halves, Self::Portable, Self::Bitmask, Self::Diagonals, Self::Pairs, Self::Lines];

    /// Its name on the command line and in records.
    pub fn name(self) -> &'static str {
        match self {
            Self::Halves => "halves",
            Self::Portable => "portable",
            Self::Bitmask => "bitmask",
            Self::Diagonals => "diagonals",
            Self::Pairs => "pairs",
            Self::Lines => "lines",
        }
    }

    pub(crate) fn joins_halves(self) -> bool {
        matches!(self, Self::Halves | Self::Portable)
    }
}

impl FromStr for Strategy {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let named = Self::ALL.iter().find(|strategy| strategy.name() == text);
        named.copied().ok_or_else(|| Error::syntax(text, "a strategy"))
    }
}

impl fmt::Display for Strategy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
