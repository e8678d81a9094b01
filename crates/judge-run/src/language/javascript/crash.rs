//! How Node.js ends when the driver cannot catch the error.

use sandbox::Exit;

use crate::language::pattern;
use crate::wire::Fact;

/// How Node.js aborts on Windows.
const ABORTED: Exit = Exit::Code(134);

/// An exception of the user's ends in exit code 1.
pub fn read_fatal_error(exit: Exit, stderr: &str) -> Option<Fact> {
    let report = r"(?m)^FATAL ERROR: .* JavaScript heap out of memory$";
    let has_aborted = exit.fault().is_some() || cfg!(windows) && exit == ABORTED;
    (has_aborted && pattern(report).is_match(stderr)).then_some(Fact::OutOfMemory)
}
