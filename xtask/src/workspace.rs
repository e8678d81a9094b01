//! Where things are, and how to run Cargo on them.

use std::env::{self, consts::EXE_SUFFIX};
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

pub fn root() -> PathBuf {
    // `cargo run` sets it afresh, so a checkout that was moved still works.
    let manifest = env::var_os("CARGO_MANIFEST_DIR").unwrap_or(env!("CARGO_MANIFEST_DIR").into());
    Path::new(&manifest).with_file_name("")
}

/// Cargo's `target` folder, wherever it is configured to be.
pub fn target() -> Result<PathBuf> {
    Ok(env::current_exe()?.ancestors().nth(2).context("xtask is not in a target folder")?.into())
}

pub fn cargo() -> Command {
    Command::new(env::var_os("CARGO").unwrap_or("cargo".into()))
}

/// A program's file name on this system.
fn executable(program: &str) -> String {
    format!("{program}{EXE_SUFFIX}")
}

/// Builds a package's program, optimised, and gives its path.
pub fn release_build(package: &str, program: &str) -> Result<PathBuf> {
    let path = target()?.join("release").join(executable(program));
    // Only the first build is long enough to need Cargo's progress.
    let quiet = path.exists().then_some("--quiet");
    succeed(cargo().args(["build", "--release", "--package", package]).args(quiet))?;
    Ok(path)
}

pub fn succeed(command: &mut Command) -> Result<()> {
    let program = command.get_program().display().to_string();
    let status = command.status().with_context(|| format!("cannot run {program}"))?;
    ensure!(status.success(), "{program} failed with {status}");
    Ok(())
}

/// Leaves the rest to the program. It returns only if that cannot start.
pub fn hand_over(command: &mut Command) -> Result<()> {
    Err(replace_with(command))
        .with_context(|| format!("cannot run {}", command.get_program().display()))
}

/// Becomes the program, so that output, signals and the exit code are its own.
#[cfg(unix)]
fn replace_with(program: &mut Command) -> io::Error {
    std::os::unix::process::CommandExt::exec(program)
}

/// Waits for the program, and exits as it did.
#[cfg(not(unix))]
fn replace_with(program: &mut Command) -> io::Error {
    match program.status() {
        Ok(status) => std::process::exit(status.code().unwrap_or(2)),
        Err(error) => error,
    }
}
