//! How Rust reports a crash.

use sandbox::{Exit, Fault};

use crate::language::pattern;
use crate::wire::Fact;

const BACKTRACE_NOTE: &str =
    "note: run with `RUST_BACKTRACE=1` environment variable to display a backtrace\n";

/// A failed allocation has the last word and aborts. A panic ends in an exit code.
pub fn read_fatal_error(exit: Exit, stderr: &str) -> Option<Fact> {
    let report = r"memory allocation of \d+ bytes failed\n$";
    (exit.fault() == Some(Fault::Abort)
        && pattern(report).is_match(stderr.trim_end_matches(BACKTRACE_NOTE)))
    .then_some(Fact::OutOfMemory)
}

pub fn tidy_trace(stderr: String) -> String {
    stderr.replace(BACKTRACE_NOTE, "")
}
