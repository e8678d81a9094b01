//! The state of a count: what checkpoints hold and shards print.

mod file;
mod kept;
mod wire;

use std::fmt;

pub(crate) use file::read;
pub(crate) use kept::{KEPT_TASKS, Kept};

use crate::symmetry::SYMMETRIES;
use crate::{Progress, Puzzle, Shard, Strategy};

/// The outcome of a [`Count`](crate::Count). It displays as the line that [`merge`](crate::merge) reads.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub(crate) puzzle: Puzzle,
    pub(crate) strategy: Strategy,
    pub(crate) shard: Shard,
    pub(crate) progress: Progress,
    /// The sum of the finished tasks.
    pub(crate) subtotal: u64,
    pub(crate) kept: Kept,
}

impl Record {
    /// The number of solutions, or `None` for one shard of several.
    pub fn total(&self) -> Option<u64> {
        (self.shard == Shard::WHOLE).then(|| self.total_from(self.subtotal))
    }

    /// The number of solutions, given the sum of all tasks.
    pub(crate) fn total_from(&self, sum: u64) -> u64 {
        if self.puzzle.unique { sum / SYMMETRIES } else { sum }
    }

    pub(crate) fn is_finished(&self) -> bool {
        self.progress.done == self.progress.total
    }

    /// Whether both are shards of one count, split in the same way.
    pub(crate) fn is_same_count(&self, other: &Self) -> bool {
        self.puzzle == other.puzzle
            && self.strategy == other.strategy
            && self.shard.count == other.shard.count
    }

    /// The arguments of `nqueens` that make this record, to name it in messages.
    pub(crate) fn command(&self) -> String {
        let mut words = vec![format!("count {}", self.puzzle.size)];
        words.extend(self.puzzle.unique.then(|| "--unique".to_owned()));
        words.extend(self.puzzle.queens.iter().map(|queen| format!("--queen {queen}")));
        words.extend(
            (self.strategy != Strategy::default()).then(|| format!("--strategy {}", self.strategy)),
        );
        words.extend((self.shard != Shard::WHOLE).then(|| format!("--shard {}", self.shard)));
        words.join(" ")
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&wire::encode(self))
    }
}
