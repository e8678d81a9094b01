//! A user's folder, and the `judge` command run in it.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::thread;
use std::time::Duration;

use serde_json::Value;
use tempfile::TempDir;

pub const JUDGE: &str = env!("CARGO_BIN_EXE_judge");
pub const BANK: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../problems");
pub const PROGRAMS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/programs");
pub const RIGHT_SUM: &str = "def solution(a, b):\n    return (a + b) * (abs(a - b) + 1) // 2\n";

/// The folder, and the data folder that holds its user's history.
pub struct Desk(TempDir, TempDir);

impl Desk {
    /// Its path has a space and Hangul, so every test also tries those.
    pub fn new() -> Desk {
        Desk(
            tempfile::Builder::new().prefix("내 풀이 ").tempdir().unwrap(),
            tempfile::tempdir().unwrap(),
        )
    }

    /// With the problem "double `n`", whose cases are these `n`.
    pub fn doubling(inputs: &[i32]) -> Desk {
        let cases: Vec<_> = inputs.iter().map(|n| (n.to_string(), (2 * n).to_string())).collect();
        let desk = Desk::new();
        desk.write("problem.toml", problem("int", "int", &cases));
        desk
    }

    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn history_file(&self) -> PathBuf {
        self.1.path().join("judge/history.sqlite3")
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> &Desk {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
        self
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn copy(&self, from: impl AsRef<Path>, name: &str) -> &Desk {
        self.write(name, fs::read(from).unwrap())
    }

    /// The names in one of its folders, sorted.
    pub fn list(&self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path(folder)).into_iter().flatten();
        let mut names: Vec<_> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    /// `args` are split at ASCII spaces. All tests share one cache, as concurrent judges do.
    pub fn command(&self, args: &str) -> Command {
        let mut command = Command::new(JUDGE);
        command.args(args.split_ascii_whitespace()).current_dir(self.0.path());
        command.env("XDG_CACHE_HOME", env!("CARGO_TARGET_TMPDIR")).env("LC_ALL", "C");
        command.env("XDG_DATA_HOME", self.1.path());
        for name in ["GITHUB_ACTIONS", "JUDGE_CACHE_MB", "CLICOLOR_FORCE", "LANGUAGE", "NO_COLOR"] {
            command.env_remove(name);
        }
        command
    }

    pub fn judge(&self, args: &str) -> Outcome {
        Outcome::of(&mut self.command(args))
    }

    /// The JSON report of `submit`.
    #[track_caller]
    pub fn submit(&self, args: &str) -> Value {
        self.judge(&format!("submit --format json {args}")).json()
    }
}

/// A problem file with one parameter, `n`. A case is its value and the expected one, in TOML.
pub fn problem(param: &str, returns: &str, cases: &[(impl AsRef<str>, impl AsRef<str>)]) -> String {
    let mut text = format!(
        "title = \"Test\"\n[signature]\nparams = [{{ name = \"n\", type = \"{param}\" }}]\nreturns = \"{returns}\"\n"
    );
    for (input, expected) in cases {
        let (input, expected) = (input.as_ref(), expected.as_ref());
        text += &format!("[[cases]]\ninput = {{ n = {input} }}\nexpected = {expected}\n");
    }
    text
}

/// The verdict of each case of a JSON report.
pub fn verdicts(report: &Value) -> Vec<&str> {
    let cases = report["cases"].as_array().unwrap();
    cases.iter().map(|case| case["verdict"].as_str().unwrap()).collect()
}

#[derive(Debug)]
pub struct Outcome {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Outcome {
    pub fn of(command: &mut Command) -> Outcome {
        let output = command.output().unwrap();
        let [stdout, stderr] = [output.stdout, output.stderr].map(String::from_utf8);
        Outcome { code: output.status.code(), stdout: stdout.unwrap(), stderr: stderr.unwrap() }
    }

    #[track_caller]
    pub fn exits(self, code: i32) -> Outcome {
        assert_eq!(self.code, Some(code), "\n{}{}", self.stdout, self.stderr);
        self
    }

    #[track_caller]
    pub fn says(self, text: &str) -> Outcome {
        assert!(self.stdout.contains(text), "no {text:?} in:\n{}{}", self.stdout, self.stderr);
        self
    }

    #[track_caller]
    pub fn complains(self, text: &str) -> Outcome {
        assert!(self.stderr.contains(text), "no {text:?} in the errors:\n{}", self.stderr);
        self
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|error| panic!("{error}: {self:?}"))
    }
}

/// A process that is killed when dropped, so that a failing test leaves nothing behind.
pub struct Running(pub Child);

impl Running {
    pub fn start(command: &mut Command) -> Running {
        Running(command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap())
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// Waits for something that must happen. The two minutes only turn a hang into a failure.
#[track_caller]
pub fn eventually<T>(what: &str, mut look: impl FnMut() -> Option<T>) -> T {
    for _ in 0..12_000 {
        if let Some(found) = look() {
            return found;
        }
        thread::sleep(Duration::from_millis(10));
    }
    panic!("never happened: {what}");
}
