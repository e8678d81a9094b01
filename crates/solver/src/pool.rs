//! Runs tasks on several threads, and hands their results over in order.

use std::collections::BTreeMap;
use std::num::NonZeroUsize;
use std::sync::Mutex;
use std::thread;

use crate::Error;

struct Shared<I, F, R> {
    tasks: I,
    on_result: F,
    /// How many results `on_result` has had.
    delivered: u64,
    /// Results that wait for an earlier task.
    early: BTreeMap<u64, R>,
    failure: Option<Error>,
}

impl<I, F: FnMut(R) -> Result<(), Error>, R> Shared<I, F, R> {
    fn deliver(&mut self, index: u64, result: R) {
        if index != self.delivered {
            self.early.insert(index, result);
            return;
        }
        let mut next = Some(result);
        while let Some(result) = next
            && self.failure.is_none()
        {
            self.delivered += 1;
            self.failure = (self.on_result)(result).err();
            next = self.early.remove(&self.delivered);
        }
    }
}

/// The threads that were asked for, or else one a core.
pub(crate) fn threads(wanted: Option<NonZeroUsize>) -> usize {
    wanted.or_else(|| thread::available_parallelism().ok()).map_or(1, NonZeroUsize::get)
}

/// The calling thread is one of the `threads`. An error from `on_result` stops the work.
pub(crate) fn run<T, R: Send, W: FnMut(T) -> R>(
    tasks: impl Iterator<Item = T> + Send,
    threads: usize,
    new_worker: impl Fn() -> W + Sync,
    on_result: impl FnMut(R) -> Result<(), Error> + Send,
) -> Result<(), Error> {
    const POISONED: &str = "another thread panicked";
    let shared = Mutex::new(Shared {
        tasks: (0..).zip(tasks),
        on_result,
        delivered: 0,
        early: BTreeMap::new(),
        failure: None,
    });
    let exchange = |finished: Option<(u64, R)>| {
        let mut shared = shared.lock().expect(POISONED);
        if let Some((index, result)) = finished {
            shared.deliver(index, result);
        }
        if shared.failure.is_some() { None } else { shared.tasks.next() }
    };
    let work = || {
        let (mut worker, mut finished) = (new_worker(), None);
        while let Some((index, task)) = exchange(finished) {
            finished = Some((index, worker(task)));
        }
    };
    thread::scope(|scope| {
        for _ in 1..threads {
            // If the system allows fewer threads, those that started do all of the work.
            if thread::Builder::new().spawn_scoped(scope, work).is_err() {
                break;
            }
        }
        work();
    });
    shared.into_inner().expect(POISONED).failure.map_or(Ok(()), Err)
}
