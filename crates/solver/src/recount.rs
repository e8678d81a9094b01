//! Checks finished shards, by counting some of their tasks again in another way.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use fastrand::Rng;

use crate::record::{self, KEPT_TASKS};
use crate::{Error, Record, Shard, pool, task};

/// A recount to be made, and how.
///
/// A [`Record`] keeps the results of a random sample of its tasks. Some of those are counted again
/// by plain scalar code, which catches a machine or a build that often miscounts.
#[derive(Clone, Debug)]
#[must_use = "nothing is recounted until `run`"]
pub struct Recount {
    tasks: NonZeroUsize,
    threads: Option<NonZeroUsize>,
    seed: Option<u64>,
}

/// One task, counted twice.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Recounted {
    /// The file that holds its record.
    pub path: PathBuf,
    /// The record's line, from 1.
    pub line: usize,
    /// The record's shard.
    pub shard: Shard,
    /// Its position in the shard, from 1.
    pub task: u64,
    /// The result in the record.
    pub recorded: u64,
    /// The result of the recount.
    pub recounted: u64,
}

impl Recount {
    /// The most tasks of one record that can be recounted.
    pub const MOST_TASKS: usize = KEPT_TASKS;

    /// A recount of up to this many `tasks` of each record, on every core.
    pub fn new(tasks: NonZeroUsize) -> Self {
        Self { tasks, threads: None, seed: None }
    }

    /// Uses at most `threads` threads.
    pub fn threads(self, threads: NonZeroUsize) -> Self {
        Self { threads: Some(threads), ..self }
    }

    /// Fixes the choice of tasks.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed: Some(seed), ..self }
    }

    /// Recounts the records in `paths`, and calls `on_task` after each task.
    ///
    /// # Errors
    ///
    /// Before any counting, if a file cannot be read, or a record is damaged or keeps no results.
    pub fn run(
        &self,
        paths: impl IntoIterator<Item = impl AsRef<Path>>,
        mut on_task: impl FnMut(Recounted) + Send,
    ) -> Result<(), Error> {
        let mut records = Vec::new();
        for path in paths {
            for (line, record) in record::read(path.as_ref())? {
                records.push(Filed { path: path.as_ref().to_owned(), line, record });
            }
        }
        let (mut rng, mut chosen) = (self.seed.map_or_else(Rng::new, Rng::with_seed), Vec::new());
        for filed in &records {
            let mut kept = rng.choose_multiple(filed.kept()?, self.tasks.get().min(KEPT_TASKS));
            kept.sort();
            chosen.extend(kept.into_iter().map(|&(task, recorded)| (filed, task, recorded)));
        }
        let threads = pool::threads(self.threads).min(chosen.len());
        let recount = |(filed, task, recorded)| Filed::recount(filed, task, recorded);
        pool::run(chosen.into_iter(), threads, || recount, |result| result.map(&mut on_task))
    }
}

/// A record, and where it was read.
struct Filed {
    path: PathBuf,
    line: usize,
    record: Record,
}

impl Filed {
    fn kept(&self) -> Result<&[(u64, u64)], Error> {
        let Self { path, line, record } = self;
        if record.kept.0.is_empty() && record.progress.total > 0 {
            let cause = format!(
                "the record keeps no task's result, being from an older nqueens or not yet begun; \
                 to check it, run `{}` again and compare the subtotals",
                record.command()
            );
            return Err(Error::record(path, *line, cause));
        }
        Ok(&record.kept.0)
    }

    fn recount(&self, position: u64, recorded: u64) -> Result<Recounted, Error> {
        let (Self { path, line, record }, number) = (self, position + 1);
        let mut tasks = record.shard.select(task::tasks(&record.puzzle, record.strategy));
        let Some(task) = tasks.nth(position as usize) else {
            let cause = format!("`{}` has no task {number}", record.command());
            return Err(Error::record(path, *line, cause));
        };
        let (shard, recounted) = (record.shard, task::recount(task, record));
        Ok(Recounted { path: path.clone(), line: *line, shard, task: number, recorded, recounted })
    }
}
