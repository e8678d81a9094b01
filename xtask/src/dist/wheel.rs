//! The wheel, for `pipx install` and `uv tool install`.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::Result;

use super::{Platform, archive};
use crate::workspace;

/// maturin takes the programs of one package, so `nqueens` goes in as data that is a script.
pub fn write(platform: &Platform, nqueens: &Path, staging: &Path, dist: &Path) -> Result<()> {
    if Command::new("maturin").arg("--version").output().is_err() {
        eprintln!("warning: no wheel is built, since maturin is missing: pipx install maturin");
        return Ok(());
    }
    let scripts = staging.join("data/scripts");
    fs::create_dir_all(&scripts)?;
    archive::copy_into(nqueens, &scripts)?;
    let root = workspace::root();
    for file in ["LICENSE", "README.md"] {
        archive::copy_into(&root.join(file), staging)?;
    }
    // Rust's escapes for a path are TOML's too.
    let manifest = root.join("crates/judge/Cargo.toml");
    let project = format!("{}manifest-path = {manifest:?}\n", include_str!("pyproject.toml"));
    fs::write(staging.join("pyproject.toml"), project)?;

    let mut maturin = Command::new("maturin");
    maturin.args(["build", "--out"]).arg(dist).args(platform.build_args());
    workspace::succeed(maturin.env("CARGO_TARGET_DIR", workspace::target()?).current_dir(staging))
}
