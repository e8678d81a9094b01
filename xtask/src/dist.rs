//! `cargo xtask dist`.

use std::env::consts::{ARCH, OS};
use std::fs::{self, File};
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};

use crate::workspace;

pub fn run() -> Result<()> {
    let name = format!("judge-{}-{ARCH}-{OS}", env!("CARGO_PKG_VERSION"));
    let dist = workspace::target()?.join("dist");
    let folder = dist.join(&name);
    if folder.exists() {
        fs::remove_dir_all(&folder)?;
    }
    let completions = folder.join("completions");
    fs::create_dir_all(&completions)?;

    for (package, program) in [("judge", "judge"), ("nqueens-counter", "nqueens")] {
        let built = workspace::release_build(package, program)?;
        fs::copy(&built, folder.join(workspace::executable(program)))?;
        for (shell, file) in [
            ("bash", format!("{program}.bash")),
            ("fish", format!("{program}.fish")),
            ("zsh", format!("_{program}")),
        ] {
            let script = File::create(completions.join(file))?;
            workspace::succeed(Command::new(&built).args(["completions", shell]).stdout(script))?;
        }
    }
    for extra in ["LICENSE", "README.md", "docs", "crates/solver/slurm/count.sbatch"] {
        copy_into(&workspace::root().join(extra), &folder)
            .with_context(|| format!("cannot copy {extra}"))?;
    }

    let archive = format!("{name}.tar.gz");
    // Windows has `tar` too.
    workspace::succeed(Command::new("tar").args(["-czf", &archive, &name]).current_dir(&dist))?;
    fs::remove_dir_all(folder)?;
    println!("{}", dist.join(archive).display());
    Ok(())
}

/// Copies a file, or a folder with all that it holds.
fn copy_into(source: &Path, folder: &Path) -> Result<()> {
    let copy = folder.join(source.file_name().context("it has no name")?);
    if source.is_dir() {
        fs::create_dir(&copy)?;
        for entry in fs::read_dir(source)? {
            copy_into(&entry?.path(), &copy)?;
        }
    } else {
        fs::copy(source, copy)?;
    }
    Ok(())
}
