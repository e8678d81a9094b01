//! A user's folder, and the installed commands run in it.

use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::{env, fs};

use serde_json::Value;
use tempfile::TempDir;

pub const RIGHT_SUM: &str = "def solution(a, b):\n    return (a + b) * (abs(a - b) + 1) // 2\n";
pub const WRONG_SUM: &str = "def solution(a, b):\n    return max(0, b - a + 1) * (a + b) // 2\n";

pub struct Desk(TempDir);

impl Desk {
    /// Its path has a space and Hangul.
    pub fn new() -> Desk {
        let desk = Desk(tempfile::Builder::new().prefix("내 풀이 ").tempdir().unwrap());
        fs::create_dir(desk.path("임시")).unwrap();
        desk
    }

    /// With a problem whose answer is "가" and its `n`, for each of these.
    pub fn with_cases(inputs: &[u8]) -> Desk {
        let mut problem = "title = '시험'\n[signature]\nreturns = 'string'\n".to_owned();
        problem += "params = [{ name = 'n', type = 'int' }]\n";
        for n in inputs {
            problem += &format!("[[cases]]\ninput = {{ n = {n} }}\nexpected = '가{n}'\n");
        }
        let desk = Desk::new();
        desk.write("problem.toml", &problem);
        desk
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// With the line ends that Windows editors save.
    pub fn write(&self, name: &str, text: &str) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), text.replace('\n', "\r\n")).unwrap();
    }

    /// `line` is split at spaces. Temporary files go into the desk's folder 임시.
    pub fn command(&self, line: &str) -> Command {
        let package = env::var_os("JUDGE_TEST_PACKAGE").expect("JUDGE_TEST_PACKAGE is set");
        let mut words = line.split(' ');
        let mut command = Command::new(Path::new(&package).join(words.next().unwrap()));
        command.args(words).current_dir(self.0.path()).env_remove("GITHUB_ACTIONS");
        command.envs(["TMPDIR", "TMP"].map(|name| (name, self.path("임시"))));
        command.env("XDG_DATA_HOME", self.path(".기록"));
        command
    }

    /// What it prints on standard output.
    #[track_caller]
    pub fn run(&self, line: &str, exit_code: i32) -> String {
        let output = self.command(line).output().unwrap();
        let [stdout, stderr] = [&output.stdout, &output.stderr].map(|it| str::from_utf8(it));
        let (stdout, stderr) = (stdout.unwrap(), stderr.unwrap());
        assert_eq!(output.status.code(), Some(exit_code), "{line}\n{stdout}{stderr}");
        stdout.to_owned()
    }

    #[track_caller]
    pub fn json(&self, line: &str, exit_code: i32) -> Value {
        serde_json::from_str(&self.run(&format!("{line} --format json"), exit_code)).unwrap()
    }

    pub fn start(&self, line: &str) -> Running {
        Running(self.command(line).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap())
    }
}

/// A process that is killed when dropped.
pub struct Running(pub Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}
