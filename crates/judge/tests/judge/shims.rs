//! Toolchains that are not where they seem to be.

use std::process::Command;

use crate::desk::{Desk, Outcome};
use crate::mock_tools::{doubles, real};

in_every_language!(a_version_managers_shim_works, and csharp "cs");
fn a_version_managers_shim_works(language: &str, extension: &str) {
    let programs: &[&str] = match language {
        "c" => &["gcc"],
        "cpp" => &["g++"],
        "java" => &["javac"],
        "kotlin" => &["javac", "kotlinc"],
        "python" => &["python3"],
        "javascript" => &["node"],
        "csharp" => &["dotnet"],
        "ruby" => &["ruby"],
        "go" => &["go"],
        _ => &["rustc", "cc"],
    };
    let (desk, file) = (Desk::doubling(&[1]), format!("a.{extension}"));
    desk.write(&file, doubles(language));
    // As a real one does, it needs the user's environment and a file of theirs.
    for program in programs {
        desk.script(&format!("manager/shims/{program}"), r#"exec "$MANAGER/${0##*/}" "$@""#);
        desk.script(&format!("manager/{program}"), &format!("exec {:?} \"$@\"", real(program)));
    }
    let mut judge = desk.command_with("manager/shims", &format!("submit {file}"));
    if language == "kotlin" {
        // conda's own kotlinc runs only where this is set.
        judge.env("CONDA_PREFIX", real("kotlinc").ancestors().nth(2).unwrap());
    }
    Outcome::of(judge.env("MANAGER", desk.path("manager"))).exits(0);
}

#[test]
fn a_virtual_environment_of_copies_works_with_its_packages() {
    needs!("python");
    let desk = Desk::doubling(&[1]);
    let mut python = Command::new("python3");
    python.args(["-m", "venv", "--copies", "--without-pip"]).arg(desk.path("venv"));
    Outcome::of(&mut python).exits(0);
    let library = &desk.list("venv/lib")[0];
    desk.write(&format!("venv/lib/{library}/site-packages/installed.py"), doubles("python"));
    desk.write("a.py", "import heapq, math\nfrom installed import solution");
    desk.judge_with("venv/bin", "submit a.py").exits(0);
}
