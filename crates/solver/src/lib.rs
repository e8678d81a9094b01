//! The `solver` crate.
