//! Reads problem files, imports tables, and finds a solution's problem.
//!
//! Internal to `judge`: nothing here is a stable interface.

#![allow(missing_docs, reason = "an internal crate documents what its names do not say")]

pub mod builtin;
mod error;
mod folder;
pub mod import;
mod lines;
mod load;
pub mod locate;
mod saved;
mod statement;
pub mod text;
mod unjudgeable;
mod words;

pub use error::Error;
pub use folder::{Folder, PROBLEM_FILE};
pub use load::Malformed;
pub use locate::Locator;
pub use saved::{SavedCases, case_block};
pub use statement::{STATEMENTS, Statement};
pub use unjudgeable::Obstacle;
pub use words::words;
