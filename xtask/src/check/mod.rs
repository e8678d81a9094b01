//! `cargo xtask check`: every problem's cases, and the solutions of a few problems.

mod git;
mod pick;

use std::ffi::OsString;
use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, bail};

use crate::workspace;
use pick::Pick;

const BANK: &str = "problems";

struct Options {
    since: Option<String>,
    sample: usize,
}

impl Options {
    fn parse(args: &[OsString]) -> Result<Self> {
        let mut options = Options { since: None, sample: 10 };
        for pair in args.chunks(2) {
            match (pair[0].to_str(), pair.get(1).and_then(|value| value.to_str())) {
                (Some("--since"), Some(revision)) => options.since = Some(revision.into()),
                (Some("--sample"), Some(count)) => {
                    options.sample =
                        count.parse().with_context(|| format!("--sample {count} is no count"))?;
                }
                _ => bail!("expected --since REV or --sample N at {}", pair[0].display()),
            }
        }
        Ok(options)
    }
}

pub fn run(args: &[OsString]) -> Result<()> {
    let picked = choose(&Options::parse(args)?)?;
    let report = workspace::target()?.join("check.xml");
    // An earlier run's report must not pass for this one's.
    if report.exists() {
        fs::remove_file(&report)?;
    }
    let judge = workspace::release_build("judge", "judge")?;
    workspace::succeed(check(&judge).arg("--cases-only"))?;
    // Without a problem, the judge would check them all.
    if picked.is_empty() {
        return Ok(());
    }

    let mut full = check(&judge);
    full.args(picked.iter().map(|id| Path::new(BANK).join(id))).args(["--format", "junit"]);
    let result = workspace::succeed(full.stdout(fs::File::create(&report)?));
    if result.is_err() {
        print!("{}", fs::read_to_string(&report)?);
    }
    result
}

fn check(judge: &Path) -> Command {
    let mut command = Command::new(judge);
    command.arg("check").current_dir(workspace::root());
    command
}

/// Says which problems get the full check, and gives their ids.
fn choose(options: &Options) -> Result<Vec<String>> {
    let base = git::base(options.since.as_deref())?;
    let files = base.as_deref().map(|base| git::changed_files(base, BANK)).transpose()?;
    let seed = git::commit("HEAD").unwrap_or_default();
    let pick = Pick::new(ids()?, &files.unwrap_or_default(), &seed, options.sample);
    let list = |ids: &[String]| if ids.is_empty() { "none".into() } else { ids.join(" ") };
    match base {
        Some(base) => println!("Changed since {base:.7}: {}", list(&pick.changed)),
        None => println!("There is no earlier commit to compare with."),
    }
    if pick.left_out > 0 {
        println!("{} more have changed: `cargo xtask judge check` takes them all.", pick.left_out);
    }
    println!("Sampled: {}", list(&pick.sampled));
    Ok([pick.changed, pick.sampled].concat())
}

fn ids() -> Result<Vec<String>> {
    let mut ids = Vec::new();
    for entry in fs::read_dir(workspace::root().join(BANK))? {
        let entry = entry?;
        if entry.path().join("problem.toml").is_file() {
            ids.push(entry.file_name().display().to_string());
        }
    }
    Ok(ids)
}
