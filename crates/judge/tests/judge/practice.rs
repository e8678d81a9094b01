//! `new`, `run --watch`, `compare` and `completions`, and how a file finds its problem.

use std::fs;
use std::io::{BufRead, BufReader};

use crate::desk::{Desk, Outcome, Running};

#[test]
fn new_never_overwrites() {
    let desk = Desk::new();
    desk.write("mean.py", "mine").judge("new mean --lang python").exits(2).complains("exists");
    assert_eq!(desk.read("mean.py"), "mine");
}

#[test]
fn options_that_contradict_the_files_are_refused() {
    let desk = Desk::new();
    desk.judge("new mean --lang python -o a.java").exits(2).complains("end it in .py");
    desk.judge("submit --lang java").exits(2).complains("needs a file");
    desk.write("12912.py", "").write("12944.py", "");
    desk.judge("compare 12912.py 12944.py").exits(2).complains("but 12944.py solves `mean`");
}

in_every_language!(a_parameter_may_have_a_reserved_name);
fn a_parameter_may_have_a_reserved_name(_: &str, extension: &str) {
    let desk = Desk::new();
    desk.write("table.tsv", "in\tin_\tclass\ttype\tint\tanswer\tresult\n1\t2\t3\t4\t5\t6\t0");
    desk.judge("import table.tsv -o words").exits(0);
    desk.judge(&format!("new words -o a.{extension}")).exits(0);
    desk.judge(&format!("run a.{extension}")).exits(0);
}

#[test]
fn a_new_file_finds_its_problem_under_any_name() {
    needs!("python");
    let desk = Desk::doubling(&[0]);
    desk.judge("new 12912 -o drafts/first.py").exits(0);
    assert_eq!(desk.judge("run drafts/first.py --format json").json()["problem"], "sum-between");
    desk.judge("new . -o far/away/second.py").exits(0);
    desk.judge("submit far/away/second.py").exits(0);
}

#[test]
fn a_path_names_its_problem() {
    needs!("python");
    for (path, problem) in [
        ("12952.py", "n-queen"),
        ("N-Queen.py", "n-queen"),
        ("lv2/p12952/Solution.py", "n-queen"),
        ("프로그래머스/2/12952.\u{2005}N－Queen/N－Queen.py", "n-queen"),
        ("평균 구하기.py", "mean"),
        // 네트워크, decomposed as macOS stores it.
        ("\u{1102}\u{1166}\u{1110}\u{1173}\u{110b}\u{116f}\u{110f}\u{1173}.py", "networks"),
    ] {
        let desk = Desk::new();
        desk.write(path, "def solution(*arguments): return 0");
        let report = Outcome::of(desk.command("run --format json").arg(path)).json();
        assert_eq!(report["problem"], problem, "{path}");
    }
}

#[test]
fn watch_runs_again_on_every_kind_of_save() {
    needs!("python");
    let desk = Desk::doubling(&[1]);
    desk.write("a.py", "def solution(n): return 0");
    let mut judge = Running::start(&mut desk.command("run a.py --watch --time-limit 600000"));
    let mut lines = BufReader::new(judge.0.stdout.take().unwrap()).lines().map(Result::unwrap);
    let mut shows = |text: &str| assert!(lines.any(|line| line.contains(text)), "no {text:?}");
    shows("The result 0");

    desk.write("a.py", "def solution(n): return 7");
    shows("The result 7");

    desk.write("a.py~", "def solution(n): return 8");
    fs::rename(desk.path("a.py~"), desk.path("a.py")).unwrap();
    shows("The result 8");

    desk.write("a.py", "while True: pass");
    std::thread::sleep(std::time::Duration::from_millis(200));
    desk.write("a.py", "def solution(n): return 2 * n");
    shows("1 of 1 passed");
}

#[test]
fn compare_has_a_row_for_each_case_and_a_column_for_each_file() {
    needs!("c", "python");
    let desk = Desk::doubling(&[1, 2]);
    desk.write("right.c", "int solution(int n) { return 2 * n; }");
    desk.write("wrong.py", "def solution(n): return n + 1");
    let outcome = desk.judge("compare right.c wrong.py").exits(1).says("1.0x").says("wrong answer");
    let heading = outcome.stdout.lines().next().unwrap();
    assert!(heading.contains("right.c") && heading.contains("wrong.py"), "{heading}");

    let report = desk.judge("compare right.c wrong.py --format json").json();
    assert_eq!([0, 1].map(|index| report["submissions"][index]["score"].clone()), [100.0, 50.0]);
}

#[test]
fn completions_know_the_commands() {
    for shell in ["bash", "zsh", "fish"] {
        Desk::new().judge(&format!("completions {shell}")).exits(0).says("stress");
    }
}
