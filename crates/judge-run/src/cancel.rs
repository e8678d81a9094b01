//! Stops one request, from any thread.

use std::sync::{Arc, Mutex, Weak};

use sandbox::{Interrupter, Sandbox};

use crate::error::{Error, Result};
use crate::lock;

/// Stops the work that it was given to, and no other. Its clones are the same switch.
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<Mutex<State>>);

#[derive(Debug, Default)]
struct State {
    is_cancelled: bool,
    /// The sandboxes that are doing this work now.
    busy: Vec<Weak<Interrupter>>,
}

impl Cancel {
    /// A switch that is not yet thrown.
    pub fn new() -> Cancel {
        Cancel::default()
    }

    /// Kills the work's processes. The work then ends with an error, and cannot be resumed.
    pub fn cancel(&self) {
        let mut state = lock(&self.0);
        state.is_cancelled = true;
        state.busy.drain(..).filter_map(|busy| busy.upgrade()).for_each(|busy| busy.interrupt());
    }

    /// Whether [`Cancel::cancel`] was called.
    pub fn is_cancelled(&self) -> bool {
        lock(&self.0).is_cancelled
    }

    pub(crate) fn check(&self) -> Result<()> {
        if self.is_cancelled() { Err(Error::Cancelled) } else { Ok(()) }
    }

    /// Does `work`, which a cancellation cuts short. After `Ok` the sandbox is sure to be untouched.
    pub(crate) fn during<T>(
        &self,
        sandbox: &mut Sandbox,
        work: impl FnOnce(&mut Sandbox) -> Result<T>,
    ) -> Result<T> {
        let interrupter = Arc::new(sandbox.interrupter());
        let mut state = lock(&self.0);
        state.busy.retain(|earlier| earlier.strong_count() > 0);
        state.busy.push(Arc::downgrade(&interrupter));
        drop(state);
        self.check()?;

        let result = work(sandbox);
        drop(interrupter);
        self.check().and(result)
    }
}
