//! `cargo xtask mutate`. The work is done in xtask/mutate, as Python parses Python best.

use std::ffi::OsString;
use std::process::Command;

use anyhow::Result;

use crate::workspace;

pub fn run(args: &[OsString]) -> Result<()> {
    let judge = workspace::release_build("judge", "judge")?;
    let mut python = Command::new("python3");
    // A mutant's answer may depend on the order of a set.
    python.env("PYTHONHASHSEED", "0");
    // Mutants are not the developer's own submissions.
    python.env("XDG_DATA_HOME", workspace::target()?.join("mutate"));
    python.arg(workspace::root().join("xtask/mutate")).arg("--judge").arg(judge).args(args);
    workspace::hand_over(&mut python)
}
