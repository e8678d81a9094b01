//! Tests of the `judge` command, used as people use it.

#[macro_use]
mod toolchains;

mod bank;
mod broken_toolchains;
mod cache;
mod chosen_compilers;
mod damaged_cache;
mod desk;
mod faults;
mod guards;
mod habits;
mod import;
mod messages;
mod mock_tools;
mod practice;
mod problem_files;
mod processes;
mod released;
mod reports;
mod shims;
mod stress;
mod types;
mod verify;
