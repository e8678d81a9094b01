//! The `judge` crate.
