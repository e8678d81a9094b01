//! Shares a cap on the process's memory among its threads.

use crate::Error;
use crate::halves::Budget;

/// A megabyte, as `--memory` and Slurm mean it.
pub(crate) const MB: u64 = 1 << 20;

/// The program's code and libraries, and a count's own records.
const PROCESS_BYTES: u64 = 6 * MB;
/// A thread's stack, its table and its small lists.
const THREAD_BYTES: u64 = MB;
/// With less each, threads lose more to small parts than they gain by their number.
const LEAST_SHARE: u64 = 9 * MB;

/// What the process takes at most, with one thread that has `budget`.
pub(crate) const fn process_bytes(budget: Budget) -> u64 {
    PROCESS_BYTES + THREAD_BYTES + budget.0 as u64
}

/// How many of `threads` fit `cap`, and the budget of each.
pub(crate) fn share(cap: Option<u64>, threads: usize) -> Result<(usize, Budget), Error> {
    let Some(cap) = cap else { return Ok((threads, Budget::DEFAULT)) };
    let least = process_bytes(Budget::LEAST);
    if cap < least {
        return Err(Error::Memory { cap, least });
    }
    let spare = cap - PROCESS_BYTES;
    let threads = (threads as u64).min(spare / LEAST_SHARE).max(1);
    let bytes = (spare / threads - THREAD_BYTES).min(Budget::MOST.0 as u64);
    Ok((threads as usize, Budget(bytes as usize)))
}
