//! Shell scripts that stand in for a toolchain's programs.

use std::env;
use std::path::PathBuf;
use std::process::Command;

use crate::desk::{Desk, Outcome};

/// Where `name` is on the tests' own PATH.
pub fn real(name: &str) -> PathBuf {
    let path = env::var_os("PATH").unwrap();
    env::split_paths(&path).map(|folder| folder.join(name)).find(|file| file.is_file()).unwrap()
}

/// A right answer to [`Desk::doubling`].
pub fn doubles(language: &str) -> &'static str {
    match language {
        "c" | "cpp" => "int solution(int n) { return 2 * n; }",
        "java" => "class Solution { int solution(int n) { return 2 * n; } }",
        "kotlin" => "class Solution { fun solution(n: Int) = 2 * n }",
        "python" => "def solution(n): return 2 * n",
        "javascript" => "function solution(n) { return 2 * n; }",
        "csharp" => "class Solution { int solution(int n) => 2 * n; }",
        "ruby" => "def solution(n) = 2 * n",
        "go" => "func solution(n int) int { return 2 * n }",
        _ => "fn solution(n: i32) -> i32 { 2 * n }",
    }
}

impl Desk {
    pub fn script(&self, name: &str, body: &str) -> &Desk {
        // Another thread's child could inherit a file that this process writes, and keep it busy.
        self.write("script.txt", format!("#!/bin/sh\n{body}\n")).write(name, "");
        let mut install = Command::new("install");
        Outcome::of(install.arg(self.path("script.txt")).arg(self.path(name))).exits(0);
        self
    }

    /// The judge, with one of the desk's folders first on its PATH.
    pub fn command_with(&self, folder: &str, args: &str) -> Command {
        let path = env::var_os("PATH").unwrap();
        let path = env::join_paths([self.path(folder)].into_iter().chain(env::split_paths(&path)));
        let mut command = self.command(args);
        command.env("PATH", path.unwrap()).env_remove("CC").env_remove("CXX");
        command
    }

    pub fn judge_with(&self, folder: &str, args: &str) -> Outcome {
        Outcome::of(&mut self.command_with(folder, args))
    }
}
