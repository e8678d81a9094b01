//! How Node.js ends when the driver cannot catch the error.

use sandbox::Exit;

use crate::language::pattern;
use crate::wire::Fact;

/// An exception of the user's ends in an exit code, never in a signal.
pub fn read_fatal_error(exit: Exit, stderr: &str) -> Option<Fact> {
    let report = r"(?m)^FATAL ERROR: .* JavaScript heap out of memory$";
    (exit.fault().is_some() && pattern(report).is_match(stderr)).then_some(Fact::OutOfMemory)
}
