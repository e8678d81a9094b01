//! A count in progress, and how another thread ends it.

use std::sync::{Arc, Mutex, MutexGuard};

use crate::checkpoint::Checkpoint;
use crate::halves::Budget;
use crate::{Error, Progress, Record, pool, task};

/// A count that is ready to be made: see [`Count::prepare`](crate::Count::prepare).
///
/// ```
/// use solver::{Count, Error, Puzzle};
///
/// let run = Count::new(Puzzle::new(12)?).prepare()?;
/// run.interrupter().interrupt()?;
/// assert!(matches!(run.finish(|_| {}), Err(Error::Interrupted)));
/// # Ok::<(), Error>(())
/// ```
#[derive(Debug)]
#[must_use = "nothing is counted until `finish`"]
pub struct Run {
    tally: Arc<Mutex<Tally>>,
    threads: usize,
    budget: Budget,
}

/// Ends a [`Run`] from another thread.
#[derive(Clone, Debug)]
pub struct Interrupter(Arc<Mutex<Tally>>);

#[derive(Debug)]
struct Tally {
    record: Record,
    checkpoint: Option<Checkpoint>,
    is_interrupted: bool,
}

impl Run {
    pub(crate) fn new(
        record: Record,
        checkpoint: Option<Checkpoint>,
        threads: usize,
        budget: Budget,
    ) -> Self {
        let tally = Tally { record, checkpoint, is_interrupted: false };
        Self { tally: Arc::new(Mutex::new(tally)), threads, budget }
    }

    /// A handle with which another thread can end this run.
    pub fn interrupter(&self) -> Interrupter {
        Interrupter(Arc::clone(&self.tally))
    }

    /// Makes the count, and calls `on_progress` at the start and after each task.
    ///
    /// # Errors
    ///
    /// If the checkpoint cannot be written, or the run is interrupted.
    pub fn finish(self, mut on_progress: impl FnMut(Progress) + Send) -> Result<Record, Error> {
        let Record { puzzle, strategy, shard, progress, .. } = lock(&self.tally).record.clone();
        on_progress(progress);

        let tasks = shard.select(task::tasks(&puzzle, strategy)).skip(progress.done as usize);
        let threads = self.threads.min((progress.total - progress.done) as usize);
        let new_worker = || task::worker(puzzle.grid(), strategy, self.budget);
        pool::run(tasks, threads, new_worker, |result| {
            // Unlocked by the next line, so that `on_progress` may interrupt.
            let progress = lock(&self.tally).add(result)?;
            on_progress(progress);
            Ok(())
        })?;
        Ok(lock(&self.tally).record.clone())
    }
}

impl Interrupter {
    /// Saves the checkpoint, if there is one, and returns how far the count came.
    ///
    /// It does not wait for the tasks in hand. They are discarded when they end, and nothing more
    /// is written, so the process may exit at once.
    ///
    /// # Errors
    ///
    /// If the checkpoint cannot be written. The run ends all the same.
    pub fn interrupt(&self) -> Result<Progress, Error> {
        let mut tally = lock(&self.0);
        tally.is_interrupted = true;
        if let Some(checkpoint) = &tally.checkpoint {
            checkpoint.save(&tally.record)?;
        }
        Ok(tally.record.progress)
    }
}

impl Tally {
    fn add(&mut self, result: u64) -> Result<Progress, Error> {
        if self.is_interrupted {
            return Err(Error::Interrupted);
        }
        self.record.kept.offer(self.record.shard, self.record.progress.done, result);
        self.record.progress.done += 1;
        self.record.subtotal += result;
        if let Some(checkpoint) = &mut self.checkpoint {
            checkpoint.update(&self.record)?;
        }
        Ok(self.record.progress)
    }
}

fn lock(tally: &Mutex<Tally>) -> MutexGuard<'_, Tally> {
    tally.lock().expect("another thread panicked")
}
