//! Reads problem files, imports tables, and finds a solution's problem.
//!
//! Internal to `judge`: nothing here is a stable interface.

#![allow(missing_docs, reason = "an internal crate documents what its names do not say")]

pub mod builtin;
mod error;
mod folder;
pub mod import;
mod load;
pub mod locate;
pub mod text;
mod words;

pub use error::Error;
pub use folder::{Folder, PROBLEM_FILE};
pub use load::Malformed;
pub use locate::Locator;
