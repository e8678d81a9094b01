//! What the history says has changed.

use std::env;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::workspace;

/// The commit to compare with, if there is one.
pub fn base(since: Option<&str>) -> Result<Option<String>> {
    if let Some(since) = since {
        return commit(since).map(Some).with_context(|| format!("--since {since} is no commit"));
    }
    // After a branch's first push or a forced one, the variable names no commit.
    let given = env::var("JUDGE_CI_BASE").ok().and_then(|base| commit(&base));
    Ok(given.or_else(|| commit("HEAD^")))
}

pub fn commit(revision: &str) -> Option<String> {
    let hash =
        git(&["rev-parse", "--verify", "--end-of-options", &format!("{revision}^{{commit}}")]);
    Some(hash.ok()?.trim().into())
}

/// The files in a folder that differ from the commit, committed or not, as paths from that folder.
pub fn changed_files(base: &str, folder: &str) -> Result<Vec<PathBuf>> {
    let tracked = git(&[
        "-C",
        folder,
        "diff",
        "-z",
        "--name-only",
        "--no-renames",
        "--relative",
        base,
        "--",
    ])?;
    let new = git(&["-C", folder, "ls-files", "-z", "--others", "--exclude-standard"])?;
    Ok((tracked + &new).split_terminator('\0').map(PathBuf::from).collect())
}

fn git(args: &[&str]) -> Result<String> {
    let output = Command::new("git").args(args).current_dir(workspace::root()).output();
    let output = output.context("cannot run git")?;
    ensure!(output.status.success(), "git: {}", String::from_utf8_lossy(&output.stderr).trim());
    Ok(String::from_utf8_lossy(&output.stdout).into())
}
