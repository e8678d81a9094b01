//! Checks finished shards, by counting some of their tasks again in another way.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::thread;

use fastrand::Rng;

use crate::record::{self, KEPT_TASKS};
use crate::{Error, Record, Shard, pool, task};

/// A recount to be made, and how.
///
/// A [`Record`] keeps the results of a random sample of its tasks. Some of those are counted again
/// by plain backtracking, which catches a machine or a build that often miscounts.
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
            let path = path.as_ref();
            for (line, record) in record::read(path)? {
                if record.kept.0.is_empty() && record.progress.total > 0 {
                    let cause = format!(
                        "the record keeps no task's result, being in format 1 or not yet begun; to check it, run `{}` again and compare the subtotals",
                        record.command()
                    );
                    return Err(Error::record(path, line, cause));
                }
                records.push((path.to_owned(), line, record));
            }
        }

        let mut rng = self.seed.map_or_else(Rng::new, Rng::with_seed);
        let mut chosen = Vec::new();
        for entry in &records {
            let mut kept = rng.choose_multiple(&entry.2.kept.0, self.tasks.get().min(KEPT_TASKS));
            kept.sort();
            chosen.extend(kept.into_iter().map(|&(task, recorded)| (entry, task, recorded)));
        }
        let threads = self
            .threads
            .or_else(|| thread::available_parallelism().ok())
            .map_or(1, NonZeroUsize::get);
        let recount =
            |((path, line, record), task, recorded): (&(PathBuf, usize, Record), u64, u64)| {
                let mut tasks = record.shard.select(task::tasks(&record.puzzle, record.strategy));
                let missing = || {
                    Error::record(
                        path,
                        *line,
                        format!("`{}` has no task {}", record.command(), task + 1),
                    )
                };
                let recounted =
                    task::recount(tasks.nth(task as usize).ok_or_else(missing)?, record);
                Ok(Recounted {
                    path: path.clone(),
                    line: *line,
                    shard: record.shard,
                    task: task + 1,
                    recorded,
                    recounted,
                })
            };
        let threads = threads.min(chosen.len());
        pool::run(
            chosen.into_iter(),
            threads,
            || recount,
            |result: Result<_, Error>| result.map(&mut on_task),
        )
    }
}
