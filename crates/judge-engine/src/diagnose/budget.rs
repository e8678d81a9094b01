//! How long an explanation may take.

use std::sync::Mutex;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use judge_run::{Cancel, lock};

/// No new search is begun after this share of the time, on a quiet machine.
const SEARCHING: f64 = 0.9;
/// A busy machine gets up to this many times as long, to find the same.
const MOST_SLOWDOWN: f64 = 3.0;
/// After this many times as long, even a slow build or a brute-force reference is stopped.
const UTMOST: u32 = 5;
const POLL_INTERVAL: Duration = Duration::from_millis(20);

pub struct Budget {
    time: Duration,
    started: Instant,
    cancel: Cancel,
    /// Of the calls so far: the time that passed, and the processor time that they got.
    spent: Mutex<[Duration; 2]>,
}

impl Budget {
    /// `work` is to run under [`Budget::cancel`], which follows `cancel`.
    pub fn spend(time: Duration, cancel: &Cancel, work: impl FnOnce(&Budget)) {
        let budget = &Budget {
            time,
            started: Instant::now(),
            cancel: Cancel::new(),
            spent: Mutex::default(),
        };
        let (working, end) = mpsc::channel::<()>();
        thread::scope(|threads| {
            threads.spawn(move || {
                while end.recv_timeout(POLL_INTERVAL) == Err(RecvTimeoutError::Timeout) {
                    if cancel.is_cancelled() || budget.started.elapsed() > UTMOST * time {
                        budget.cancel.cancel();
                    }
                }
            });
            let _until_done = working;
            work(budget);
        });
    }

    pub fn cancel(&self) -> &Cancel {
        &self.cancel
    }

    pub fn record(&self, passed: Duration, worked: Duration) {
        let mut spent = lock(&self.spent);
        *spent = [spent[0] + passed, spent[1] + worked];
    }

    /// From 0; at 1 it is all gone.
    pub fn used(&self) -> f64 {
        if self.cancel.is_cancelled() {
            return f64::INFINITY;
        }
        // A second of grace each, as short calls wait more than they work even on a quiet machine.
        let [passed, worked] = lock(&self.spent).map(|time| time.as_secs_f64() + 1.0);
        let slowdown = (passed / worked).clamp(1.0, MOST_SLOWDOWN);
        self.started.elapsed().div_duration_f64(self.time) / (SEARCHING * slowdown)
    }

    pub fn has_time(&self) -> bool {
        self.used() < 1.0
    }

    /// What [`Budget::used`] will be once this share of what is left is gone.
    pub fn after_share(&self, share: f64) -> f64 {
        let used = self.used().min(1.0);
        used + (1.0 - used) * share
    }
}
