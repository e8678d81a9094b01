//! The `nqueens` command.

mod boards;
mod checkpoint;
mod count;
mod estimate;
#[cfg(unix)]
mod interrupt;
mod merge;
mod recount;
#[cfg(unix)]
mod slurm;
#[cfg(unix)]
mod submit;
mod trace;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::thread;
use std::time::{Duration, Instant};

use serde_json::Value;
use tempfile::TempDir;

const NQUEENS: &str = env!("CARGO_BIN_EXE_nqueens");

/// A temporary folder to run commands in. Their arguments are split at spaces.
struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.path(name), contents).unwrap();
    }

    fn command(&self, args: &str) -> Command {
        let mut command = Command::new(NQUEENS);
        command.current_dir(&self.0).args(args.split(' '));
        command
    }

    /// The exit code, stdout and stderr.
    fn run(&self, args: &str) -> (i32, String, String) {
        let output = self.command(args).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
    }

    /// The output of a command that must succeed without remark.
    #[track_caller]
    fn output(&self, args: &str) -> String {
        let (code, stdout, stderr) = self.run(args);
        assert_eq!((code, stderr.as_str()), (0, ""), "nqueens {args}");
        stdout
    }

    /// Checks that a command exits 2, gives `cause`, and changes no file.
    #[track_caller]
    fn refuses(&self, args: &str, cause: &str) {
        let before = self.files();
        let (code, stdout, stderr) = self.run(args);
        assert_eq!((code, stdout.as_str()), (2, ""), "nqueens {args}");
        assert!(stderr.contains(cause), "nqueens {args}: {stderr}");
        assert_eq!(self.files(), before, "nqueens {args}");
    }

    fn files(&self) -> Vec<(PathBuf, Option<Vec<u8>>)> {
        let paths = fs::read_dir(&self.0).unwrap().map(|entry| entry.unwrap().path());
        let mut files: Vec<_> = paths.map(|path| (path.clone(), fs::read(path).ok())).collect();
        files.sort();
        files
    }
}

/// Waits until a checkpoint has more than `done` tasks done, and returns how many. The count
/// must not have finished.
fn await_progress(checkpoint: &Path, done: u64) -> u64 {
    let deadline = Instant::now() + Duration::from_secs(120);
    while Instant::now() < deadline {
        if let Ok(bytes) = fs::read(checkpoint) {
            let record: Value =
                serde_json::from_slice(&bytes).expect("a checkpoint is never partial");
            assert_ne!(record["done"], record["tasks"], "the count ended too soon to interrupt");
            if let Some(now) = record["done"].as_u64().filter(|&now| now > done) {
                return now;
            }
        }
        thread::sleep(Duration::from_millis(2));
    }
    panic!("{} made no progress", checkpoint.display());
}
