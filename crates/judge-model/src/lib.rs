//! Values, problems, verdicts, findings and reports: data, with no input or output.
//!
//! Internal to `judge`: nothing here is a stable interface.

#![allow(missing_docs, reason = "an internal crate documents what its names do not say")]

pub mod draw;
pub mod finding;
mod message;
pub mod problem;
pub mod random;
pub mod report;
mod suggest;
pub mod value;
mod verdict;

pub use message::{BoxedMessage, Message, Worded};
pub use suggest::Suggestion;
pub use verdict::{Crash, Signal, Verdict};
