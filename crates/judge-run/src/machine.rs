//! Shares the machine among builds and calls, and lends it whole to time a call in quiet.

use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use crate::error::Result;
use crate::{Cancel, lock};

/// How often a wait looks whether it was cancelled.
const PATIENCE: Duration = Duration::from_millis(20);

#[derive(Default)]
pub struct Machine {
    state: Mutex<State>,
    changed: Condvar,
}

#[derive(Default)]
struct State {
    running: usize,
    /// How many turns have ever begun.
    begun: u64,
    /// Whether a turn has the machine to itself, or is waiting to.
    is_reserved: bool,
}

/// Lasts until it is dropped.
pub struct Turn<'a> {
    machine: &'a Machine,
    number: u64,
    began_in_company: bool,
    holds_reservation: bool,
}

impl Machine {
    pub fn shared(&self, cancel: &Cancel) -> Result<Turn<'_>> {
        self.begin(false, cancel)
    }

    pub fn alone(&self, cancel: &Cancel) -> Result<Turn<'_>> {
        let turn = self.begin(true, cancel)?;
        drop(self.wait_until(cancel, |state| state.running == 1)?);
        Ok(turn)
    }

    fn begin(&self, reserves: bool, cancel: &Cancel) -> Result<Turn<'_>> {
        let mut state = self.wait_until(cancel, |state| !state.is_reserved)?;
        state.running += 1;
        state.begun += 1;
        state.is_reserved = reserves;
        Ok(Turn {
            machine: self,
            number: state.begun,
            began_in_company: state.running > 1,
            holds_reservation: reserves,
        })
    }

    fn wait_until(
        &self,
        cancel: &Cancel,
        is_ready: impl Fn(&State) -> bool,
    ) -> Result<MutexGuard<'_, State>> {
        let mut state = lock(&self.state);
        while !is_ready(&state) {
            cancel.check()?;
            let waited = self.changed.wait_timeout(state, PATIENCE);
            state = waited.unwrap_or_else(PoisonError::into_inner).0;
        }
        Ok(state)
    }
}

impl Turn<'_> {
    /// Whether any other turn has overlapped this one so far.
    pub fn had_company(&self) -> bool {
        self.began_in_company || lock(&self.machine.state).begun != self.number
    }
}

impl Drop for Turn<'_> {
    fn drop(&mut self) {
        let mut state = lock(&self.machine.state);
        state.running -= 1;
        state.is_reserved &= !self.holds_reservation;
        self.machine.changed.notify_all();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_turn_knows_of_company_that_came_and_went() {
        let (machine, cancel) = (Machine::default(), Cancel::new());
        let first = machine.shared(&cancel).unwrap();
        assert!(!first.had_company());
        assert!(machine.shared(&cancel).unwrap().had_company());
        assert!(first.had_company());
    }

    #[test]
    fn a_cancelled_wait_for_quiet_lets_others_in_again() {
        let (machine, cancelled) = (Machine::default(), Cancel::new());
        cancelled.cancel();
        let _busy = machine.shared(&cancelled).unwrap();
        assert!(machine.alone(&cancelled).is_err());
        assert!(machine.shared(&cancelled).is_ok());
    }
}
