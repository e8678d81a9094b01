//! `judge verify`.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use crate::desk::{Desk, Outcome};
use crate::import::baekjoon_hub_readme;

const RIGHT: &str = "def solution(n): return 2 * n";

/// Two right solutions, three that fail, and two files that match nothing.
fn repository() -> Desk {
    let desk = Desk::new();
    let sources = [
        RIGHT,
        "def solution(n):\n    while True: pass",
        "def solution(n) return",
        r"def solution(n): print('\x00\x1b[31m]]>\n::error::forged'); return '| <b>'",
        RIGHT,
    ];
    for (lesson, source) in (90001..).zip(sources) {
        let folder = format!("프로그래머스/1/{lesson}. 두 배");
        desk.write(&format!("{folder}/README.md"), baekjoon_hub_readme("두 배", lesson));
        desk.write(&format!("{folder}/두 배.py"), source);
    }
    desk.write("notes/scratch.py", "").write("notes/a.swift", "").write(".hidden/a.py", "");
    desk
}

#[test]
fn a_problems_solutions_must_get_their_folders_verdicts() {
    needs!("python");
    let desk = Desk::doubling(&[1]);
    desk.write("solutions/passed/a.py", RIGHT);
    desk.write("solutions/wrong_answer/b.py", "def solution(n): return 0");
    desk.judge("verify").exits(0).says("2 ok, 0 failed");

    fs::rename(desk.path("solutions/passed/a.py"), desk.path("solutions/wrong_answer/a.py"))
        .unwrap();
    desk.judge("verify").exits(1).says("expected wrong_answer, got passed");

    desk.write("solutions/pased/c.py", RIGHT);
    desk.judge("verify").exits(2).complains("`passed`");
}

#[test]
fn every_file_is_accounted_for() {
    needs!("python");
    let desk = repository();
    let outcome = desk.judge("verify --time-limit 300").exits(1).says("notes/scratch.py");
    let outcome = outcome.says("a Swift solution, which is not judged");
    outcome.says("2 ok, 3 failed, 0 could not be judged, 2 unmatched");

    let report = desk.judge("verify --time-limit 300 --format json").exits(1).json();
    let submissions = report["submissions"].as_array().unwrap();
    let verdicts: Vec<_> = submissions.iter().map(|each| &each["verdict"]).collect();
    assert_eq!(verdicts, ["passed", "time_limit", "compile_error", "wrong_answer", "passed"]);
    assert_eq!(submissions[0]["path"], "프로그래머스/1/90001. 두 배/두 배.py");
    assert_eq!(report["unmatched"], serde_json::json!(["notes/a.swift", "notes/scratch.py"]));
}

#[test]
fn junit_parses_whatever_a_solution_prints() {
    needs!("python");
    let junit = repository().judge("verify --time-limit 300 --format junit").exits(1).stdout;
    let document = roxmltree::Document::parse(&junit).unwrap();
    let count = |name| document.descendants().filter(|node| node.has_tag_name(name)).count();
    assert_eq!(["testcase", "failure", "skipped"].map(count), [7, 3, 2]);
}

#[test]
fn github_gets_annotations_and_a_summary() {
    needs!("python");
    let desk = repository();
    desk.write("summary.md", "an earlier step\n");
    let mut verify = desk.command("verify --time-limit 300");
    verify.env("GITHUB_ACTIONS", "true").env("GITHUB_STEP_SUMMARY", desk.path("summary.md"));
    let outcome =
        Outcome::of(&mut verify).complains("::error file=프로그래머스/1/90002. 두 배/두 배.py");
    // The runner takes commands from both streams, indented or not.
    let lines = outcome.stdout.lines().chain(outcome.stderr.lines());
    assert_eq!(lines.filter(|line| line.trim_start().starts_with("::")).count(), 3);
    let summary = desk.read("summary.md");
    assert!(summary.starts_with("an earlier step\n") && summary.contains("2 ok, 3 failed"));
}

#[test]
fn shards_cover_every_solution_once() {
    needs!("python");
    let desk = Desk::doubling(&[1]);
    let names = ["a.py", "b.py", "c.py", "d.py", "e.py"];
    for name in names {
        desk.write(name, RIGHT);
    }
    let mut judged = Vec::new();
    for shard in 1..=3 {
        let report = desk.judge(&format!("verify --shard {shard}/3 --format json")).exits(0).json();
        let submissions = report["submissions"].as_array().unwrap();
        judged.extend(submissions.iter().map(|each| each["path"].as_str().unwrap().to_owned()));
    }
    judged.sort();
    assert_eq!(judged, names);
    desk.judge("verify --shard 4/3").exits(2).complains("K from 1 to M");
}

#[test]
fn what_cannot_be_judged_exits_2_after_the_rest() {
    needs!("python");
    let desk = Desk::doubling(&[1]);
    desk.write("z.py", RIGHT).write("broken/problem.toml", "title = ").write("broken/a.py", RIGHT);
    desk.judge("verify").exits(2).says("1 ok, 0 failed, 1 could not be judged");
}

#[test]
fn a_missing_toolchain_exits_2_after_the_rest() {
    needs!("c");
    let desk = Desk::doubling(&[1]);
    desk.write("a.kt", "").write("b.c", "int solution(int n) { return 2 * n; }");
    desk.write("bin/kotlinc", "");
    fs::set_permissions(desk.path("bin/kotlinc"), PermissionsExt::from_mode(0o755)).unwrap();
    let path = format!("{}:{}", desk.path("bin").display(), std::env::var("PATH").unwrap());
    let outcome = Outcome::of(desk.command("verify").env("PATH", path));
    outcome.exits(2).says("1 ok, 0 failed, 1 could not be judged").complains("install Kotlin");
}

#[test]
fn judging_nothing_is_no_success() {
    Desk::new().judge("verify").exits(2).complains("no solution");
    Desk::new().write("a.py", "").judge("verify").exits(2).says("1 unmatched");
}

#[test]
fn a_folder_that_only_shares_a_problems_title_fails_nothing() {
    needs!("python");
    let desk = Desk::new();
    desk.write("CS/네트워크/client.py", "def main(): pass");
    desk.write("평균 구하기.py", "def solution(arr): return sum(arr) / len(arr)");
    desk.judge("verify").exits(0).says("it has no `solution`").says("1 ok, 0 failed");
}
