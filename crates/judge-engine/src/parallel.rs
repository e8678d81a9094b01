//! Does work on several threads and hands the results over in order, as they come.

use std::collections::VecDeque;
use std::ops::ControlFlow;
use std::sync::{Mutex, mpsc};
use std::thread;

use judge_run::lock;

/// How many results a worker may run ahead of a slow item. It bounds the memory held.
const LEAD_PER_WORKER: usize = 4;

/// Stops early when `consume` breaks or fails; work that has begun is finished first.
pub fn for_each_in_order<T: Sync, R: Send, E>(
    items: &[T],
    workers: usize,
    work: impl Fn(&T) -> R + Sync,
    mut consume: impl FnMut(R) -> Result<ControlFlow<()>, E>,
) -> Result<(), E> {
    let workers = workers.min(items.len());
    if workers <= 1 {
        for item in items {
            if consume(work(item))?.is_break() {
                break;
            }
        }
        return Ok(());
    }

    let (tasks, queue) = mpsc::channel::<(&T, mpsc::Sender<R>)>();
    let queue = Mutex::new(queue);
    let next_task = || lock(&queue).recv().ok();
    thread::scope(|scope| {
        for _ in 0..workers {
            scope.spawn(|| {
                while let Some((item, result)) = next_task() {
                    let _ = result.send(work(item));
                }
            });
        }
        let mut dispatched = items.iter().map(|item| {
            let (result, awaited) = mpsc::channel();
            let _ = tasks.send((item, result));
            awaited
        });
        let mut pending: VecDeque<_> =
            dispatched.by_ref().take(workers * LEAD_PER_WORKER).collect();
        let mut outcome = Ok(ControlFlow::Continue(()));
        while let (Ok(ControlFlow::Continue(())), Some(awaited)) = (&outcome, pending.pop_front()) {
            // The scope passes on the panic of a worker that died.
            outcome = awaited.recv().map_or(Ok(ControlFlow::Break(())), &mut consume);
            pending.extend(dispatched.next());
        }
        drop(tasks);
        while next_task().is_some() {}
        outcome.map(drop)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn results_come_in_order_until_a_break() {
        let items: Vec<u32> = (0..500).collect();
        for workers in [1, 3] {
            let mut seen = Vec::new();
            let consume = |result| {
                seen.push(result);
                Ok::<_, ()>(if result == 300 {
                    ControlFlow::Break(())
                } else {
                    ControlFlow::Continue(())
                })
            };
            for_each_in_order(&items, workers, |item| *item, consume).unwrap();
            assert_eq!(seen, items[..=300]);
        }
    }
}
