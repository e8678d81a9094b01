//! `cargo xtask judge`.

use std::ffi::OsString;
use std::os::unix::process::CommandExt;
use std::process::Command;

use anyhow::{Context, Result};

use crate::workspace;

/// Becomes the judge, so that output, signals and the exit code are its own.
pub fn run(args: &[OsString]) -> Result<()> {
    let judge = workspace::release_build("judge", "judge")?;
    Err(Command::new(&judge).args(args).exec())
        .with_context(|| format!("cannot run {}", judge.display()))
}
