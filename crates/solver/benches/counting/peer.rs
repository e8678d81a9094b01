//! Runs a counter as a separate program.

use std::env;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

/// Runs a shell command with `{n}` filled in, and checks that `expected` is in its output.
pub(crate) fn run(template: &str, n: u32, expected: u64) -> Result<()> {
    let script = template.replace("{n}", &n.to_string());
    let mut command = Command::new("sh");
    command
        .args(["-c", &script])
        .env("NQUEENS", env!("CARGO_BIN_EXE_nqueens"))
        .stderr(Stdio::inherit());
    // Cargo runs a benchmark in its crate's folder, but paths are meant from the user's.
    if let Some(folder) = env::var_os("PWD") {
        command.current_dir(folder);
    }
    let output = command.output().with_context(|| format!("cannot run `{script}`"))?;
    ensure!(output.status.success(), "`{script}` failed with {}", output.status);
    let printed = String::from_utf8_lossy(&output.stdout);
    let mut numbers = printed.split(|c: char| !c.is_ascii_digit());
    ensure!(
        numbers.any(|number| number.parse() == Ok(expected)),
        "`{script}` should print {expected}, but printed {printed:?}"
    );
    Ok(())
}
