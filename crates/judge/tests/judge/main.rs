//! Tests of the `judge` command, used as people use it.

#[macro_use]
mod toolchains;

mod bank;
mod cache;
mod desk;
mod faults;
mod guards;
mod habits;
mod import;
mod messages;
mod practice;
mod problem_files;
mod processes;
mod released;
mod reports;
mod stress;
mod types;
mod verify;
