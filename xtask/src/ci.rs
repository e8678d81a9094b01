//! `cargo xtask ci`.

use std::process::Command;

use anyhow::Result;

use crate::workspace;

pub fn run() -> Result<()> {
    workspace::succeed(Command::new("bash").arg(workspace::root().join(".ci/run")))
}
