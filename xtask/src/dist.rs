//! `cargo xtask dist`.

use std::env::consts::{ARCH, OS};
use std::fs::{self, File};
use std::process::Command;

use anyhow::Result;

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

    for (package, program) in [("judge", "judge"), ("solver", "nqueens")] {
        let built = workspace::release_build(package, program)?;
        fs::copy(&built, folder.join(program))?;
        for (shell, file) in [
            ("bash", format!("{program}.bash")),
            ("fish", format!("{program}.fish")),
            ("zsh", format!("_{program}")),
        ] {
            let script = File::create(completions.join(file))?;
            workspace::succeed(Command::new(&built).args(["completions", shell]).stdout(script))?;
        }
    }
    let extras = ["LICENSE", "README.md", "docs", "crates/solver/slurm/count.sbatch"];
    let mut copy = Command::new("cp");
    workspace::succeed(copy.arg("-R").args(extras).arg(&folder).current_dir(workspace::root()))?;

    let archive = format!("{name}.tar.gz");
    workspace::succeed(Command::new("tar").args(["-czf", &archive, &name]).current_dir(&dist))?;
    fs::remove_dir_all(folder)?;
    println!("{}", dist.join(archive).display());
    Ok(())
}
