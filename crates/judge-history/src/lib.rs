//! What a learner has submitted, their mock exams, and what to solve next.
//!
//! Internal to `judge`: nothing here is a stable interface. The stored format is one.

#![allow(missing_docs, reason = "an internal crate documents what its names do not say")]

mod columns;
mod error;
pub mod exam;
pub mod next;
mod progress;
mod revision;
mod store;
mod submission;
pub mod transcript;

pub use error::Error;
pub use progress::{Progress, Standing, Tally};
pub use revision::revision;
pub use store::{Access, History};
pub use submission::{Channel, Details, NewSubmission, Selection, Submission};
pub use transcript::Transcript;

pub type Time = chrono::DateTime<chrono::Utc>;

pub fn now() -> Time {
    chrono::Utc::now()
}
