//! What `submit` and `verify` record, and `history`, `list --unsolved` and `next`.

use std::fs;

use serde_json::{Value, json};

use crate::desk::{Desk, RIGHT_SUM, problem};

const CRASHING_SUM: &str = "def solution(a, b):\n    return [][a]  # \x1b[2J\n";

fn submissions(desk: &Desk, args: &str) -> Vec<Value> {
    let history = desk.judge(&format!("history --format json {args}")).exits(0).json();
    history["submissions"].as_array().unwrap().clone()
}

fn is_unsolved(desk: &Desk, lesson: u32) -> bool {
    desk.judge(&format!("list --unsolved --format json {lesson}")).json()["problems"] != json!([])
}

#[test]
fn a_submission_is_kept_with_its_source_and_findings_and_a_run_is_not() {
    needs!("python");
    let desk = Desk::new();
    desk.write("12912.py", CRASHING_SUM).judge("run 12912.py").exits(1);
    desk.judge("history").exits(0).complains("nothing is recorded");
    assert!(!desk.history_file().exists());

    desk.judge("submit 12912.py").exits(1);
    assert!(is_unsolved(&desk, 12912));
    desk.write("12912.py", RIGHT_SUM).judge("submit 12912.py").exits(0);
    assert!(!is_unsolved(&desk, 12912));

    let [latest, first] = &submissions(&desk, "12912")[..] else { panic!() };
    let brief = |it: &Value| json!([it["problem"], it["language"], it["verdict"], it["score"]]);
    assert_eq!(brief(latest), json!(["sum-between", "python", "passed", 100.0]));
    assert_eq!(brief(first), json!(["sum-between", "python", "runtime_error", 0.0]));
    assert!(latest["at"].as_str().unwrap().ends_with('Z'));
    assert!(submissions(&desk, "n-queen").is_empty());

    desk.judge("history --limit 1").says("passed").complains("--limit shows more");
    desk.judge("history --show 1").says("An index is out of bounds").says("[][a]  # \\u001b[2J");
    desk.judge("history --show 1 --locale ko").says("인덱스가 범위를 벗어났습니다");
    desk.judge("history --show 3").exits(2).complains("no submission 3");
}

#[test]
fn a_problem_of_ones_own_is_not_the_banks_and_its_changes_are_noticed() {
    needs!("python");
    let desk = Desk::new();
    let write_problem =
        |expected| desk.write("n-queen/problem.toml", problem("int", "int", &[("1", expected)]));
    write_problem("1").write("n-queen/a.py", "def solution(n):\n    return n\n");
    desk.judge("submit n-queen/a.py").exits(0);
    assert!(is_unsolved(&desk, 12952));
    assert!(!desk.judge("history ./n-queen").says("passed").stdout.contains("changed"));
    write_problem("2").judge("history ./n-queen").says("its cases have changed since");
}

#[test]
fn verify_records_only_when_asked_and_each_file_once() {
    needs!("python");
    let desk = Desk::new();
    desk.write("프로그래머스/1/12912. 두 정수 사이의 합/두 정수 사이의 합.py", RIGHT_SUM);
    desk.write("프로그래머스/2/12952. N－Queen/N－Queen.py", "def solution(n):\n    return 0\n");
    desk.judge("verify").exits(1);
    assert!(!desk.history_file().exists());
    for _ in 0..2 {
        desk.judge("verify --record").exits(1);
        assert_eq!(submissions(&desk, "").len(), 2);
    }
    assert_eq!([12912, 12952].map(|lesson| is_unsolved(&desk, lesson)), [false, true]);
}

#[test]
fn next_brings_back_an_old_failure_and_says_why() {
    needs!("python");
    let desk = Desk::new();
    desk.judge("next").exits(0).says("You have solved nothing at Lv. 0").complains("judge show");
    desk.write("12912.py", CRASHING_SUM).submit("12912.py");
    let first_pick = || desk.judge("next --format json").json()["picks"][0].clone();
    assert_eq!(first_pick()["reason"], "same_level");

    let database = rusqlite::Connection::open(desk.history_file()).unwrap();
    database.execute("UPDATE submissions SET at = at - 4 * 86400000", []).unwrap();
    assert_eq!(first_pick()["problem"], "sum-between");
    desk.judge("next --locale ko").says("4일 전에 틀린");
}

/// After `spoil`, a submission gets its verdict and the file keeps its bytes.
#[track_caller]
fn costs_no_verdict<Held>(cause: &str, spoil: impl FnOnce(&Desk, Vec<u8>) -> Held) {
    let desk = Desk::doubling(&[1]);
    desk.write("a.py", "def solution(n):\n    return 2 * n\n").judge("submit a.py").exits(0);
    let held = spoil(&desk, fs::read(desk.history_file()).unwrap());
    // Closing any handle of a file would release this process's locks on it.
    let stamp =
        || desk.history_file().metadata().map(|it| (it.len(), it.modified().unwrap())).unwrap();
    let before = stamp();
    desk.judge("submit a.py")
        .exits(0)
        .says("100.0 / 100.0")
        .complains(cause)
        .complains("history.sqlite3");
    desk.write("b.py", "solution = lambda n: n + n")
        .judge("verify --record")
        .exits(0)
        .complains(cause);
    assert_eq!(stamp(), before);
    drop(held);
}

#[test]
fn a_locked_history_costs_no_verdict() {
    needs!("python");
    costs_no_verdict("has locked it", |desk, _| {
        let database = rusqlite::Connection::open(desk.history_file()).unwrap();
        database.execute_batch("BEGIN EXCLUSIVE").map(|()| database).unwrap()
    });
}

#[test]
fn a_damaged_or_read_only_history_costs_no_verdict() {
    needs!("python");
    let replace = |desk: &Desk, bytes: &[u8]| fs::write(desk.history_file(), bytes).unwrap();
    costs_no_verdict("damaged", |desk, _| replace(desk, b"my notes"));
    costs_no_verdict("damaged", |desk, bytes| replace(desk, &bytes[..bytes.len() / 2]));
    // SQLite takes a file with this in its header as read-only, even for root.
    costs_no_verdict("read-only", |desk, bytes| {
        replace(desk, &[&bytes[..18], &[3], &bytes[19..]].concat())
    });
}
