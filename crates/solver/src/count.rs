//! Runs a count.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use crate::checkpoint::Checkpoint;
use crate::record::Kept;
use crate::{Error, Puzzle, Record, Run, Shard, Strategy, memory, pool, task};

/// A count to be made, and how.
///
/// ```
/// use solver::{Count, Puzzle, Strategy};
///
/// let record = Count::new(Puzzle::unique(8)?).strategy(Strategy::Bitmask).run()?;
/// assert_eq!(record.total(), Some(12));
/// # Ok::<(), solver::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use = "nothing is counted until `run`"]
pub struct Count {
    puzzle: Puzzle,
    strategy: Strategy,
    shard: Shard,
    threads: Option<NonZeroUsize>,
    memory: Option<u64>,
    checkpoint: Option<PathBuf>,
}

/// How far a count has come, in tasks of uneven size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// The tasks that are finished, those in the checkpoint included.
    pub done: u64,
    /// All of the tasks.
    pub total: u64,
}

impl Count {
    /// A count of the whole of `puzzle`, by the fastest strategy, on every core.
    pub fn new(puzzle: Puzzle) -> Self {
        Self {
            puzzle,
            strategy: Strategy::default(),
            shard: Shard::WHOLE,
            threads: None,
            memory: None,
            checkpoint: None,
        }
    }

    /// Counts by `strategy`.
    pub fn strategy(self, strategy: Strategy) -> Self {
        Self { strategy, ..self }
    }

    /// Counts only `shard`. [`merge`](crate::merge) adds up the records of all shards.
    pub fn shard(self, shard: Shard) -> Self {
        Self { shard, ..self }
    }

    /// Uses at most `threads` threads. A small board uses only the calling one.
    pub fn threads(self, threads: NonZeroUsize) -> Self {
        Self { threads: Some(threads), ..self }
    }

    /// Keeps a process that does nothing else within `bytes` of resident memory. Tasks that need
    /// more are counted in parts, and fewer threads are used if need be. Records are not affected.
    pub fn memory(self, bytes: u64) -> Self {
        Self { memory: Some(bytes), ..self }
    }

    /// Saves progress to `path`, and resumes from it if it exists.
    pub fn checkpoint(self, path: impl Into<PathBuf>) -> Self {
        Self { checkpoint: Some(path.into()), ..self }
    }

    /// Makes the count.
    ///
    /// # Errors
    ///
    /// If the memory is too little, or the checkpoint cannot be read or written, is damaged, or
    /// belongs to another count.
    pub fn run(&self) -> Result<Record, Error> {
        self.run_with_progress(|_| {})
    }

    /// Like [`run`](Self::run), but calls `on_progress` at the start and after each task.
    ///
    /// # Errors
    ///
    /// As for [`run`](Self::run).
    pub fn run_with_progress(
        &self,
        on_progress: impl FnMut(Progress) + Send,
    ) -> Result<Record, Error> {
        self.prepare()?.finish(on_progress)
    }

    /// Reads or creates the checkpoint, for a count that another thread may interrupt.
    ///
    /// # Errors
    ///
    /// As for [`run`](Self::run).
    pub fn prepare(&self) -> Result<Run, Error> {
        let (threads, budget) = memory::share(self.memory, self.useful_threads())?;
        let tasks = self.shard.select(task::tasks(&self.puzzle, self.strategy));
        let mut record = Record {
            puzzle: self.puzzle.clone(),
            strategy: self.strategy,
            shard: self.shard,
            progress: Progress { done: 0, total: tasks.count() as u64 },
            subtotal: 0,
            kept: Kept::default(),
        };
        let resume = |path| Checkpoint::resume(path, &mut record);
        let checkpoint = self.checkpoint.as_deref().map(resume).transpose()?;
        Ok(Run::new(record, checkpoint, threads, budget))
    }

    fn useful_threads(&self) -> usize {
        // Smaller boards take a few milliseconds at most: threads would not repay their start.
        let smallest = if self.strategy.joins_halves() { 15 } else { 11 };
        if self.puzzle.size < smallest {
            return 1;
        }
        pool::threads(self.threads)
    }
}
