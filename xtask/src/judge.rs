//! `cargo xtask judge`.

use std::ffi::OsString;
use std::io;
use std::process::Command;

use anyhow::{Context, Result};

use crate::workspace;

pub fn run(args: &[OsString]) -> Result<()> {
    let judge = workspace::release_build("judge", "judge")?;
    Err(hand_over(Command::new(&judge).args(args)))
        .with_context(|| format!("cannot run {}", judge.display()))
}

/// Becomes the program, so that output, signals and the exit code are its own.
#[cfg(unix)]
fn hand_over(program: &mut Command) -> io::Error {
    std::os::unix::process::CommandExt::exec(program)
}

/// Waits for the program, and exits as it did.
#[cfg(not(unix))]
fn hand_over(program: &mut Command) -> io::Error {
    match program.status() {
        Ok(status) => std::process::exit(status.code().unwrap_or(2)),
        Err(error) => error,
    }
}
