//! Finds toolchains, and builds and calls solutions. It reports facts and gives no verdicts.
//!
//! Internal to `judge`: nothing here is a stable interface.

#![allow(missing_docs, reason = "an internal crate documents what its names do not say")]

mod builder;
pub mod cache;
mod call;
mod cancel;
mod crash;
mod error;
mod exchange;
pub mod language;
mod machine;
mod notes;
mod profile;
mod program;
mod runner;
mod self_test;
mod site_compiler;
mod source;
mod toolchain;
pub mod wire;

use std::sync::{Mutex, MutexGuard, PoisonError};

pub use call::{Call, Outcome};
pub use cancel::Cancel;
pub use error::Error;
pub use language::Language;
pub use profile::{Profile, SAMPLING_TIME};
pub use program::Program;
pub use runner::Runner;
pub use source::{Source, is_swift};
pub use toolchain::{Toolchain, ToolchainError};

/// Locks whether or not another thread panicked; no lock here guards a half-made change.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
