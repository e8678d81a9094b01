//! `cargo xtask bench`.

use std::ffi::OsString;

use anyhow::Result;

use crate::workspace;

/// Without arguments, runs both benchmarks. Options alone are the solver's.
pub fn run(args: &[OsString]) -> Result<()> {
    match args {
        [] => solver(&[]).and_then(|()| judge(&[])),
        [name, rest @ ..] if name == "judge" => judge(rest),
        [name, rest @ ..] if name == "solver" => solver(rest),
        _ => solver(args),
    }
}

fn solver(args: &[OsString]) -> Result<()> {
    bench("nqueens-counter", "counting", args)
}

fn judge(args: &[OsString]) -> Result<()> {
    bench("judge", "overhead", args)
}

fn bench(package: &str, name: &str, args: &[OsString]) -> Result<()> {
    let command = ["bench", "--quiet", "--package", package, "--bench", name, "--"];
    workspace::succeed(workspace::cargo().args(command).args(args))
}
