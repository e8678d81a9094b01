//! Tests of an installed package, on any system.
//!
//! Set `JUDGE_TEST_PACKAGE` to the folder of `judge` and `nqueens`, and pass `--ignored`.

mod commands;
mod desk;
mod processes;
mod verdicts;
mod workbench;
