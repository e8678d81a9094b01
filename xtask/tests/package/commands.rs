//! The commands of a learner's day, on a built-in problem.

use std::io::{BufRead, BufReader};

use crate::desk::{Desk, RIGHT_SUM, WRONG_SUM};

#[test]
#[ignore = "needs a package"]
fn a_python_solution_is_scored_in_korean() {
    let desk = Desk::new();
    desk.run("judge new 12912 --lang python --vscode", 0);
    desk.write("sum-between.py", RIGHT_SUM);
    let report = desk.run("judge submit sum-between.py --locale ko", 0);
    assert!(report.contains("합계: 100.0 / 100.0"), "{report}");
}

#[test]
#[ignore = "needs a package"]
fn stress_finds_an_input_that_run_takes() {
    let desk = Desk::new();
    desk.write("12912.py", WRONG_SUM);
    let found = desk.json("judge stress 12912.py --seed 1", 1);
    let input = &found["counterexample"]["input"];
    desk.run(&format!("judge run 12912.py --input {},{} --save", input["a"], input["b"]), 1);
    assert!(desk.path("sum-between.cases.toml").exists());
}

#[test]
#[ignore = "needs a package"]
fn verify_finds_problems_by_their_korean_folders() {
    let desk = Desk::new();
    desk.write("프로그래머스/1/12912. 두 정수 사이의 합/풀이.py", RIGHT_SUM);
    desk.run("judge verify --require-match", 0);
    desk.write("프로그래머스/1/12912. 두 정수 사이의 합/틀린 풀이.py", WRONG_SUM);
    let report = desk.run("judge verify --require-match", 1);
    assert!(report.contains("틀린 풀이.py"), "{report}");
}

#[test]
#[ignore = "needs a package"]
fn watch_runs_again_on_a_save() {
    let desk = Desk::with_cases(&[7]);
    desk.write("a.py", "def solution(n):\n    return 'first'\n");
    let mut watch = desk.start("judge run a.py --watch");
    let mut lines = BufReader::new(watch.0.stdout.take().unwrap()).lines().map(Result::unwrap);
    assert!(lines.any(|line| line.contains("first")));
    desk.write("a.py", "def solution(n):\n    return 'the second'\n");
    assert!(lines.any(|line| line.contains("the second")));
}

#[test]
#[ignore = "needs a package"]
fn a_program_reads_standard_input() {
    let desk = Desk::new();
    desk.write("181951.py", "a, b = input().split()\nprint(f'a = {a}\\nb = {b}')\n");
    desk.run("judge submit 181951.py", 0);
}

#[test]
#[ignore = "needs a package"]
fn nqueens_counts_and_resumes() {
    let desk = Desk::new();
    for _ in 0..2 {
        assert_eq!(desk.run("nqueens count 15 --checkpoint 진행", 0).trim(), "2279184");
    }
}
