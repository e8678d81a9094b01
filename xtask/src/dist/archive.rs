//! The archive: both commands, the manual and the licence.

use std::fs::{self, File};
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};

use super::Platform;
use crate::workspace;

const EXTRAS: [&str; 6] = [
    "LICENSE",
    "README.md",
    "README.ko.md",
    "docs",
    "crates/solver/slurm/count.sbatch",
    "crates/solver/slurm/submit.sh",
];

pub fn write(platform: &Platform, programs: [&Path; 2], staging: &Path, dist: &Path) -> Result<()> {
    let name = format!("judge-{}-{}-{}", env!("CARGO_PKG_VERSION"), platform.arch, platform.os);
    let folder = staging.join(&name);
    fs::create_dir_all(&folder)?;
    let extras = EXTRAS.map(|extra| workspace::root().join(extra));
    for source in programs.into_iter().chain(extras.iter().map(|extra| &**extra)) {
        copy_into(source, &folder).with_context(|| format!("cannot copy {}", source.display()))?;
    }
    // A program prints its own, so it must run here.
    for program in programs.into_iter().filter(|_| platform.is_host()) {
        write_completions(program, &folder.join("completions"))?;
    }

    let (extension, packer, flags) = match platform.os {
        // Git's `tar`, which may come first on the path, cannot write a zip.
        "windows" if cfg!(windows) => ("zip", r"C:\Windows\System32\tar.exe", "-acf"),
        "windows" => ("zip", "zip", "-qr"),
        _ => ("tar.gz", "tar", "-czf"),
    };
    let archive = format!("{name}.{extension}");
    workspace::succeed(Command::new(packer).args([flags, &archive, &name]).current_dir(staging))?;
    fs::rename(staging.join(&archive), dist.join(&archive))?;
    println!("{}", dist.join(archive).display());
    Ok(())
}

fn write_completions(program: &Path, folder: &Path) -> Result<()> {
    fs::create_dir_all(folder)?;
    let name = program.file_stem().unwrap_or_default().display();
    for (shell, file) in [
        ("bash", format!("{name}.bash")),
        ("fish", format!("{name}.fish")),
        ("powershell", format!("{name}.ps1")),
        ("zsh", format!("_{name}")),
    ] {
        let script = File::create(folder.join(file))?;
        workspace::succeed(Command::new(program).args(["completions", shell]).stdout(script))?;
    }
    Ok(())
}

/// Copies a file, or a folder with all that it holds.
pub fn copy_into(source: &Path, folder: &Path) -> Result<()> {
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
