//! The runs in progress: how many there may be, and how one is stopped.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use axum::http::StatusCode;
use judge_model::message;
use judge_run::{Cancel, lock};

use crate::trouble::{Result, Trouble};

/// Each may take a core and the whole memory limit.
const MOST_AT_ONCE: usize = 3;

#[derive(Clone, Default)]
pub struct Runs(Arc<Mutex<State>>);

#[derive(Default)]
struct State {
    last_id: u64,
    running: HashMap<u64, Cancel>,
}

/// Holds a run's place until it is dropped.
pub struct Ticket {
    pub id: u64,
    pub cancel: Cancel,
    runs: Runs,
}

impl Runs {
    pub fn admit(&self) -> Result<Ticket> {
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
        state.running.insert(id, cancel.clone());
        Ok(Ticket { id, cancel, runs: self.clone() })
    }

    pub fn stop(&self, id: u64) {
        lock(&self.0).running.get(&id).inspect(|cancel| cancel.cancel());
    }
}

impl Drop for Ticket {
    fn drop(&mut self) {
        lock(&self.runs.0).running.remove(&self.id);
    }
}
