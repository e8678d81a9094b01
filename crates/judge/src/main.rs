//! `judge`: a local judge for solutions to Programmers problems.
//!
//! Data flows one way: problem + source -> built program -> run facts -> verdict -> report.

mod cache;
mod cli;
mod commands;
mod finding;
mod import;
mod judging;
mod language;
mod locale;
mod parallel;
mod problem;
mod program;
mod report;
mod repository;
mod stress;
mod text;
mod value;
mod verdict;

use std::process::ExitCode;

use clap::Parser;

use commands::{Ending, console};

fn main() -> ExitCode {
    sandbox::supervise_if_asked();
    let result = match program::builtin::drive_if_asked() {
        Some(result) => result.map(|()| Ending::Passed),
        None => commands::run(cli::Cli::parse()),
    };
    let ending = result.unwrap_or_else(|error| {
        if !console::is_broken_pipe(&error) {
            console::error(&error);
        }
        Ending::CouldNotJudge
    });
    ExitCode::from(ending as u8)
}
