//! The runs in progress: how many there may be, and how one is found and stopped.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};

use axum::http::StatusCode;
use judge_model::message;
use judge_run::{Cancel, lock};

use crate::desk::Subject;
use crate::trouble::{Result, Trouble};

/// Each may take a core and the whole memory limit.
const MOST_AT_ONCE: usize = 3;

#[derive(Clone, Default)]
pub struct Runs(Arc<Mutex<State>>);

#[derive(Default)]
struct State {
    last_id: u64,
    running: BTreeMap<u64, Run>,
}

struct Run {
    cancel: Cancel,
    /// Only of a submission.
    subject: Option<Subject>,
    /// Whether it still has something to show.
    is_awaited: bool,
}

/// Holds a run's place until it is dropped.
pub struct Ticket {
    pub id: u64,
    pub cancel: Cancel,
    runs: Runs,
}

impl Runs {
    /// A submission names its `subject`.
    pub fn admit(&self, subject: Option<Subject>) -> Result<Ticket> {
        let mut state = lock(&self.0);
        if state.running.len() >= MOST_AT_ONCE {
            let message = message!(
                "이미 {MOST_AT_ONCE}개를 채점하고 있습니다. 하나가 끝난 뒤에 다시 실행하세요",
                "{MOST_AT_ONCE} runs are in progress already; try again when one has ended"
            );
            return Err(Trouble { status: StatusCode::TOO_MANY_REQUESTS, message });
        }
        state.last_id += 1;
        let (id, cancel) = (state.last_id, Cancel::new());
        state.running.insert(id, Run { cancel: cancel.clone(), subject, is_awaited: true });
        Ok(Ticket { id, cancel, runs: self.clone() })
    }

    pub fn stop(&self, id: u64) {
        lock(&self.0).running.get(&id).inspect(|run| run.cancel.cancel());
    }

    /// The latest submission to a problem whose page would still be showing it.
    pub fn awaited(&self, subject: &Subject) -> Option<u64> {
        let is_it = |(_, run): &(_, &Run)| run.is_awaited && run.subject.as_ref() == Some(subject);
        lock(&self.0).running.iter().rfind(is_it).map(|(id, _)| *id)
    }

    /// Whether the history may yet gain a verdict or a finding for this problem.
    pub fn is_judging(&self, subject: &Subject) -> bool {
        lock(&self.0).running.values().any(|run| run.subject.as_ref() == Some(subject))
    }
}

impl Ticket {
    pub fn go_on_unseen(&self) {
        lock(&self.runs.0).running.entry(self.id).and_modify(|run| run.is_awaited = false);
    }
}

impl Drop for Ticket {
    fn drop(&mut self) {
        lock(&self.runs.0).running.remove(&self.id);
    }
}
