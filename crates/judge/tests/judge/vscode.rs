//! `judge new --vscode`, with its tasks run as the editor would run them.

use std::process::Command;

use regex_lite::Regex;
use serde_json::Value;

use crate::desk::{Desk, Outcome};

const TASKS: &str = ".vscode/tasks.json";

#[test]
fn the_build_task_runs_the_open_file_and_its_pattern_finds_the_line() {
    needs!("python");
    let desk = Desk::new();
    let mut new = desk.command("new sum-between --lang python --vscode");
    Outcome::of(new.env("PATH", "")).exits(0).complains("runs the open file");
    desk.write(
        "-두 정수 사이의 합.py",
        "# judge -p sum-between\ndef solution(a, b):\n    return a // 0\n",
    );

    let file: Value = serde_json::from_str(&desk.read(TASKS)).unwrap();
    let task = &file["tasks"][0];
    assert_eq!(task["group"], serde_json::json!({ "kind": "build", "isDefault": true }));
    let args = task["args"].as_array().unwrap().iter().map(|arg| arg.as_str().unwrap());
    let mut run = Command::new(task["command"].as_str().unwrap());
    run.args(args.map(|arg| arg.replace("${fileBasename}", "-두 정수 사이의 합.py")));
    run.current_dir(desk.path("")).env("XDG_CACHE_HOME", env!("CARGO_TARGET_TMPDIR"));
    let report = Outcome::of(&mut run).exits(1).stdout;

    let pattern = task["problemMatcher"]["pattern"]["regexp"].as_str().unwrap();
    let pattern = Regex::new(pattern).unwrap();
    let places = report.lines().filter_map(|line| pattern.captures(line));
    let places: Vec<_> = places.map(|place| format!("{} {}", &place[1], &place[2])).collect();
    assert_eq!(places, ["-두 정수 사이의 합.py 3"], "{report}");
}

#[test]
fn tasks_that_are_there_are_never_overwritten() {
    let desk = Desk::new();
    let own = "// mine\n{ \"tasks\": [] }";
    desk.write(TASKS, own);
    let outcome = desk.judge("new sum-between --lang python --vscode").exits(0);
    let outcome = outcome.complains("is left as it is").complains("\"label\": \"judge: run\"");
    assert_eq!((&*outcome.stdout, &*desk.read(TASKS)), ("sum-between.py\n", own));
}

#[test]
fn asking_twice_is_no_cause_for_a_warning() {
    let desk = Desk::new();
    desk.judge("new sum-between --lang python --vscode").exits(0);
    let again = desk.judge("new n-queen --lang python --vscode").exits(0);
    assert!(!again.stderr.contains("warning"), "{}", again.stderr);
}
