//! Excuses a reference on inputs that may be invalid, or too large for a brute force.

use std::sync::Mutex;
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

use judge_model::Verdict;
use judge_model::value::Value;
use judge_run::lock;

use crate::error::{Error, ProgramFault, Result};
use crate::toolkit::Toolkit;

/// A reference must answer a valid input of up to this size, unless it takes too long.
const TINY: u32 = 10;
/// After so many time-outs it is asked no more, or a search could take hours.
const MOST_TIME_OUTS: u32 = 3;

pub struct Lenience {
    time: Duration,
    time_outs: AtomicU32,
    least_outgrown_size: AtomicU32,
    first_fault: Mutex<Option<ProgramFault>>,
}

impl Lenience {
    pub fn new(time: Duration) -> Lenience {
        Lenience {
            time,
            time_outs: AtomicU32::new(0),
            least_outgrown_size: AtomicU32::new(u32::MAX),
            first_fault: Mutex::new(None),
        }
    }

    /// For an input that may be invalid.
    pub fn answer_if_any(&self, toolkit: &Toolkit<'_>, input: &[Value]) -> Result<Option<Value>> {
        if self.time_outs.load(Ordering::Relaxed) >= MOST_TIME_OUTS {
            return Ok(None);
        }
        self.answer(toolkit, input, |fault| {
            self.time_outs.fetch_add(is_time_out(fault).into(), Ordering::Relaxed);
            matches!(fault, ProgramFault::Failed { .. } | ProgramFault::MistypedAnswer { .. })
        })
    }

    /// For a valid input, which a generator made at this size.
    pub fn answer_if_small_enough(
        &self,
        toolkit: &Toolkit<'_>,
        input: &[Value],
        size: u32,
    ) -> Result<Option<Value>> {
        self.answer(toolkit, input, |fault| {
            let is_too_large =
                is_time_out(fault) || size > TINY && matches!(fault, ProgramFault::Failed { .. });
            if is_too_large {
                self.least_outgrown_size.fetch_min(size, Ordering::Relaxed);
            }
            is_too_large
        })
    }

    pub fn is_outgrown(&self, size: u32) -> bool {
        size >= self.least_outgrown_size.load(Ordering::Relaxed)
    }

    pub fn has_excused(&self) -> bool {
        lock(&self.first_fault).is_some()
    }

    /// The first that was excused.
    pub fn take_fault(&self) -> Option<ProgramFault> {
        lock(&self.first_fault).take()
    }

    fn answer(
        &self,
        toolkit: &Toolkit<'_>,
        input: &[Value],
        excuses: impl FnOnce(&ProgramFault) -> bool,
    ) -> Result<Option<Value>> {
        let fault = match toolkit.answer_within(input, self.time) {
            Err(Error::Program(fault)) => fault,
            answer => return answer.map(Some),
        };
        if !excuses(&fault) {
            return Err(fault.into());
        }
        lock(&self.first_fault).get_or_insert(fault);
        Ok(None)
    }
}

fn is_time_out(fault: &ProgramFault) -> bool {
    matches!(fault, ProgramFault::Failed { verdict: Verdict::TimeLimit, .. })
}
