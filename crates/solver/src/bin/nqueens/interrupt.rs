//! Ctrl-C during a count that has a checkpoint.

use std::path::PathBuf;
use std::thread;

use signal_hook::consts::SIGINT;
use signal_hook::low_level::emulate_default_handler;
use solver::{Interrupter, Progress};

use crate::progress::Bar;
use crate::tell;

pub(crate) fn save_on_ctrl_c(interrupter: Interrupter, checkpoint: PathBuf, bar: Bar) {
    // This is refused if Ctrl-C is ignored, as in a script's background job, and so it stays.
    let _ = ctrlc::try_set_handler(move || {
        let saved = interrupter.interrupt();
        bar.clear();
        match saved {
            Ok(Progress { done, total, .. }) => tell(
                "note",
                &format!(
                    "saved {done} of {total} tasks to {}; run the same command again to resume",
                    checkpoint.display()
                ),
            ),
            Err(error) => tell("error", &error.to_string()),
        }
        // A shell stops its script or loop only if the command died of the signal.
        emulate_default_handler(SIGINT).expect("SIGINT is a known signal");
    });
}

/// Leaves it to the handler's thread to end the process.
pub(crate) fn await_the_end() -> ! {
    loop {
        thread::park();
    }
}
