//! `cargo xtask editor`.

use std::process::Command;

use anyhow::{Context, Result};

use crate::workspace;

pub fn run() -> Result<()> {
    let folder = workspace::root().join("crates/judge-web/editor");
    let npm = if cfg!(windows) { "npm.cmd" } else { "npm" };
    let install = ["ci", "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"];
    workspace::succeed(Command::new(npm).args(install).current_dir(&folder))
        .context("the editor's bundle needs Node.js and npm")?;
    workspace::succeed(Command::new("node").arg("bundle.js").current_dir(&folder))
}
