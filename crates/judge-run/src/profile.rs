//! The ways to build one source. Only [`Profile::Judged`] gives verdicts; the rest explain them.

use std::time::Duration;

/// How much processor time a [`Profile::Sampled`] call takes at most.
pub const SAMPLING_TIME: Duration = Duration::from_millis(700);

/// Every profile keeps each line of the user's file where it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Profile {
    Judged,
    /// Stops with a fault at the first bad use of memory, and knows the line of any crash.
    Checked,
    /// Stops with a fault at the first overflow of a fixed-width integer in the user's own code.
    CheckedArithmetic,
    /// The call's time is the processor time of its thread, as free of warm-up as can be had.
    Timed,
    /// Counts the lines that the call is on, and ends it after [`SAMPLING_TIME`].
    Sampled,
    /// As judged, but with the stack that the site gives.
    SiteStack,
}
