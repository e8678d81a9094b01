//! The backtracking counters of the textbooks, from the plainest to the quickest.
//!
//! Each places one queen a row, and takes the open columns of every row as bits. Each tells
//! `watch` what it does, which is what `nqueens trace` prints.

pub(crate) mod bitmask;
pub(crate) mod diagonals;
pub(crate) mod lines;
pub(crate) mod pairs;
