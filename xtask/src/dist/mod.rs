//! `cargo xtask dist`: packages that need no Rust.

mod archive;
mod platform;
mod wheel;

use std::ffi::OsString;
use std::fs;

use anyhow::{Result, bail};

use crate::{editor, workspace};
use platform::Platform;

pub fn run(args: &[OsString]) -> Result<()> {
    let platform = match args {
        [] => Platform::host(),
        [flag, triple] if flag == "--target" => Platform::of_triple(&triple.to_string_lossy())?,
        _ => bail!("usage: cargo xtask dist [--target TRIPLE]"),
    };
    let dist = workspace::target()?.join("dist");
    let staging = dist.join("staging");
    if staging.exists() {
        fs::remove_dir_all(&staging)?;
    }
    editor::run()?;
    let judge = platform.build("judge", "judge")?;
    let nqueens = platform.build("nqueens-counter", "nqueens")?;
    archive::write(&platform, [&judge, &nqueens], &staging, &dist)?;
    wheel::write(&platform, &nqueens, &staging, &dist)?;
    Ok(fs::remove_dir_all(staging)?)
}
