//! A folder with a cache of its own, and the timing of work in it.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Result, ensure};
use tempfile::TempDir;

const ROUNDS: usize = 7;

pub struct Bench(TempDir);

impl Bench {
    pub fn new() -> Result<Bench> {
        Ok(Bench(tempfile::tempdir()?))
    }

    pub fn write(&self, name: &str, text: &str) -> Result<()> {
        let path = self.folder().join(name);
        fs::create_dir_all(path.with_file_name(""))?;
        Ok(fs::write(path, text)?)
    }

    /// Writes a problem of `count` cases whose answer is their input, `value`.
    pub fn write_problem(&self, name: &str, ty: &str, value: &str, count: usize) -> Result<()> {
        let head = format!(
            "title = 'Echo'\n[signature]\nparams = [{{ name = 'n', type = '{ty}' }}]\nreturns = '{ty}'\n"
        );
        let case = format!("[[cases]]\ninput = {{ n = {value} }}\nexpected = {value}\n");
        self.write(name, &(head + &case.repeat(count)))
    }

    pub fn folder(&self) -> &Path {
        self.0.path()
    }

    pub fn command(&self, program: impl AsRef<Path>, args: &str) -> Command {
        let mut command = Command::new(program.as_ref());
        command.args(args.split_whitespace()).current_dir(self.folder());
        command.env("XDG_CACHE_HOME", self.folder().join(".cache")).env("LC_ALL", "C");
        command.env("XDG_DATA_HOME", self.folder().join(".data"));
        command.stdout(Stdio::null()).stderr(Stdio::null());
        command
    }

    pub fn judge(&self, args: &str) -> Command {
        self.command(env!("CARGO_BIN_EXE_judge"), args)
    }

    /// The first case in the JSON report of `submit`.
    pub fn first_case(&self, args: &str) -> Result<serde_json::Value> {
        let mut judge = self.judge(&format!("submit --format json {args}"));
        let report = judge.stdout(Stdio::piped()).stderr(Stdio::inherit()).output()?.stdout;
        Ok(serde_json::from_slice::<serde_json::Value>(&report)?["cases"][0].take())
    }

    /// Says so if the language is missing.
    pub fn has(&self, language: &str) -> bool {
        let is_found = succeed(self.judge(&format!("doctor --lang {language}"))).is_ok();
        if !is_found {
            println!("\nSkipped: what needs {language}.");
        }
        is_found
    }
}

pub fn succeed(mut command: Command) -> Result<()> {
    ensure!(command.status()?.success(), "{command:?} failed");
    Ok(())
}

/// One contestant's milliseconds, round by round.
#[derive(Clone, Default)]
pub struct Times(Vec<f64>);

impl Times {
    pub fn median(&self) -> f64 {
        median(self.0.clone())
    }

    pub fn slowest(&self) -> f64 {
        self.0.iter().copied().fold(0.0, f64::max)
    }

    /// Each round is compared with the same round, so a slow spell of the machine cancels out.
    pub fn ratio_to(&self, other: &Times) -> f64 {
        median(self.0.iter().zip(&other.0).map(|(time, other)| time / other).collect())
    }
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

/// The contestants take turns, after a round that warms the cache.
pub fn race(contestants: &[&dyn Fn() -> Result<()>]) -> Result<Vec<Times>> {
    contestants.iter().try_for_each(|run| run())?;
    let mut times = vec![Times::default(); contestants.len()];
    for _ in 0..ROUNDS {
        for (run, times) in contestants.iter().zip(&mut times) {
            let start = Instant::now();
            run()?;
            times.0.push(start.elapsed().as_secs_f64() * 1e3);
        }
    }
    Ok(times)
}

pub fn heading(title: &str, columns: &[&str]) {
    println!("\n### {title}\n\n| {} |\n|{}", columns.join(" | "), "---|".repeat(columns.len()));
}
