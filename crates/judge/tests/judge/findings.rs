//! What `submit` finds out after the score.

use std::fs;
use std::io::Read;
use std::process::Command;

use serde_json::{Value, json};

use crate::desk::{Desk, JUDGE, Outcome, Running, eventually, problem};
use crate::processes::signal;

/// "Sum `n`", with one small case and one drawn, and a solution with this body.
fn summing(body: &str) -> Desk {
    let desk = Desk::new();
    let text = problem("int[]", "int", &[("[1, 2]", "3")]).replacen(
        "\" }]",
        "\", min = 1, max = 99, len = [1, 100000] }]",
        1,
    );
    let more = "[[cases]]\ndraw = { seed = 1, size = 500 }\n[programs]\nreference = 'right.py'\n";
    desk.write("problem.toml", text + more).write("right.py", "def solution(n): return sum(n)");
    desk.write("a.py", format!("def solution(n):\n    {body}\n"));
    desk
}

fn kinds(report: &Value) -> Vec<&str> {
    let findings = report["findings"].as_array().unwrap();
    findings.iter().map(|finding| finding["kind"].as_str().unwrap()).collect()
}

const WRONG_FROM_50: &str = "return sum(min(x, 49) for x in n)";

#[test]
fn a_wrong_answer_is_shrunk_to_its_threshold() {
    needs!("python");
    let report = summing(WRONG_FROM_50).submit("a.py --explain");
    assert_eq!(kinds(&report), ["smallest_input"]);
    let found = ["input", "expected", "actual"].map(|key| report["findings"][0][key].clone());
    assert_eq!(found, [json!({ "n": [50] }), json!(50), json!(49)]);
    assert_eq!(report["score"], 50.0);
}

#[test]
fn only_the_text_of_submit_explains_unasked() {
    needs!("python");
    let desk = summing(WRONG_FROM_50);
    let explains = |args| desk.judge(args).exits(1).stdout.contains("n = [50]");
    assert!(explains("submit a.py") && explains("run a.py --explain"));
    assert!(explains("verify --explain") && explains("run a.py --input [7,88] --explain"));
    assert!(!explains("submit a.py --no-explain") && !explains("run a.py") && !explains("verify"));
    assert_eq!(desk.submit("a.py")["findings"], json!([]));
    assert_eq!(desk.submit("right.py --explain")["findings"], json!([]));
}

#[test]
fn the_printed_command_runs_the_input_again() {
    needs!("python");
    let desk = Desk::new();
    let cases = [(r#""a""#, "1"), (r#""$(it's) \"a\"""#, "11")];
    desk.write(
        "p/problem.toml",
        problem("string", "int", &cases) + "[programs]\nreference = 'r.py'",
    );
    desk.write("p/r.py", "def solution(n): return len(n)");
    desk.write("it's.py", "def solution(n): return len(n) + ('$' in n)");
    let report = desk.judge("submit it's.py -p p --locale en").exits(1).stdout;
    // Nothing bounds the input, so none is made up; the command is for the failing case.
    let command = report.lines().find_map(|line| line.strip_prefix("Run it again 〉\tjudge"));
    let script = format!("exec \"$0\"{} --locale en", command.expect(&report));
    let mut shell = Command::new("sh");
    shell.args(["-c", &script, JUDGE]).current_dir(desk.path(""));
    let shell = shell.env("XDG_CACHE_HOME", env!("CARGO_TARGET_TMPDIR"));
    Outcome::of(shell).exits(1).says(r#""$(it's) \"a\"""#).says("0 of 1 passed");
}

#[test]
fn a_faulty_case_is_not_held_against_the_solution() {
    needs!("python");
    let desk = summing("return sum(n)");
    desk.write("problem.toml", desk.read("problem.toml").replace("expected = 3", "expected = 4"));
    let report = desk.submit("a.py --explain");
    assert_eq!((&report["verdict"], kinds(&report)), (&json!("wrong_answer"), vec![]));
}

#[test]
fn python_is_never_said_to_overflow() {
    needs!("python");
    let desk = Desk::new();
    desk.write("problem.toml", problem("int", "long", &[("1", "5000050000")]));
    desk.write("a.py", "def solution(n): return 705082704");
    assert!(!kinds(&desk.submit("a.py --explain")).contains(&"overflow"));
}

#[test]
fn a_crash_shows_its_line_as_text_in_both_languages() {
    needs!("python");
    let desk = summing("return sum(n) + 0 * [0, 0, 0][len(n)]  # \x1b[2J");
    let line = r"2 | return sum(n) + 0 * [0, 0, 0][len(n)]  # \u001b[2J";
    desk.judge("submit a.py")
        .says("a.py:2: An index is out of bounds.")
        .says(line)
        .says("[1, 1, 1]");
    desk.judge("submit a.py --locale ko").says("a.py:2: 인덱스가 범위를 벗어났습니다.");
}

#[test]
fn an_endless_loop_is_told_from_a_slow_one() {
    needs!("python");
    let stuck = summing("while max(n) > 2: pass\n    return sum(n)");
    let report = stuck.submit("a.py --explain --time-limit 300");
    assert!(
        kinds(&report).starts_with(&["smallest_input", "endless_loop"]),
        "{}",
        report["findings"]
    );
    assert!(!kinds(&report).contains(&"growth"));

    let slow = summing("for _ in range(2 ** len(n)): pass\n    return sum(n)");
    let report = slow.submit("a.py --explain --time-limit 300");
    assert_eq!(kinds(&report), ["growth", "hot_line"], "{}", report["findings"]);
    let [growth, hot_line] = [0, 1].map(|index| &report["findings"][index]);
    assert_eq!([&growth["exponent"], &growth["needed_size"]], [&json!(null), &json!(500)]);
    assert_eq!(hot_line["line"], 2);
}

#[test]
fn ctrl_c_keeps_the_score_and_what_was_found() {
    needs!("python");
    let desk = summing("return sum(n) + [0, 0, 0][len(n)]");
    let reference = "import time\ndef solution(n):\n    \
        if len(n) not in (2, 500): print('asked'); time.sleep(600)\n    return sum(n)";
    desk.write("right.py", reference);
    fs::create_dir(desk.path("tmp")).unwrap();
    let mut command = desk.command("submit a.py --explain --format json");
    let mut judge = Running::start(command.env("TMPDIR", desk.path("tmp")));
    eventually("the shrinking starts", || {
        let prints = |folder| fs::read_to_string(desk.path(format!("tmp/{folder}/stdout"))).ok();
        desk.list("tmp").into_iter().filter_map(prints).find(|text| text.contains("asked"))
    });
    assert!(signal("INT", &judge.0.id().to_string()));
    let mut report = String::new();
    judge.0.stdout.take().unwrap().read_to_string(&mut report).unwrap();
    let report: Value = serde_json::from_str(&report).unwrap();
    assert_eq!((&report["score"], kinds(&report)[0]), (&json!(50.0), "crash"));
    assert_eq!(judge.0.wait().unwrap().code(), Some(1));
}

#[test]
fn compare_shows_short_inputs_the_reference_and_growth() {
    needs!("python");
    let desk = summing("for _ in range(2 ** len(n)): pass\n    return sum(n)");
    let table = desk.judge("compare a.py --reference --time-limit 300").exits(1);
    let table = table.says("\nn = [1, 2] ").says("\nAccuracy test 2 ").says("^N (exponential)");
    assert!(table.says("a.py:2: ").stdout.lines().next().unwrap().contains("reference"));
    Desk::doubling(&[1]).write("a.py", "").judge("compare a.py --reference").exits(2);
}
