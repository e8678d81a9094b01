//! `cargo xtask judge`.

use std::ffi::OsString;
use std::process::Command;

use anyhow::Result;

use crate::workspace;

pub fn run(args: &[OsString]) -> Result<()> {
    let judge = workspace::release_build("judge", "judge")?;
    workspace::hand_over(Command::new(judge).args(args))
}
