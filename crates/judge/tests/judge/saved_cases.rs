//! `--save`, and the file that it writes.

use std::fs;
use std::io::{BufRead, BufReader};

use crate::desk::{Desk, Running, problem};
use crate::own_inputs::{given, sum_between};

const FILE: &str = "sum-between.cases.toml";
const RIGHT: &str = "def solution(a, b): return (a + b) * (abs(a - b) + 1) // 2";

#[test]
fn a_saved_input_is_kept_once_and_fails_later_runs_but_not_their_score() {
    needs!("python");
    let desk = sum_between();
    desk.write("sum-between.py", format!("{RIGHT} + (a == 4242)"));
    given(&desk, "run sum-between.py --save", &["4242, 4242", "4242,4242", "99999999, 1"])
        .exits(1)
        .complains("already")
        .complains("not saved");
    let block = "[[cases]]\ninput = { a = 4242, b = 4242 }\nexpected = 4242\n";
    assert_eq!(desk.read(FILE), format!("format = 1\n\n{block}"));

    desk.judge("run sum-between.py").exits(1).says(FILE).says("The result 4243");
    desk.judge("run sum-between.py --format junit").exits(1).says("Saved case 1: wrong answer");
    desk.judge("submit sum-between.py").exits(1).says("100.0 / 100.0").says("Saved case 1: wrong");
    let report = desk.submit("sum-between.py");
    assert_eq!(report["score"], 100.0);
    assert_eq!(report["verdict"], "wrong_answer");
    assert_eq!(report["saved_cases"][0]["actual"], 4243);
}

#[test]
fn stress_saves_its_counterexample() {
    needs!("python");
    let desk = sum_between();
    let found = desk.judge("stress sum-between.py --seed 1 --save --format json").exits(1).json();
    let report = desk.judge("run sum-between.py --format json").json();
    for key in ["input", "expected", "verdict"] {
        assert_eq!(report["saved_cases"][0][key], found["counterexample"][key]);
    }
}

#[test]
fn submit_saves_its_smallest_input_even_where_it_would_not_explain() {
    needs!("python");
    let desk = sum_between();
    let findings = desk.submit("sum-between.py --save")["findings"].clone();
    let found = findings.as_array().unwrap().iter().find(|it| it["kind"] == "smallest_input");
    let saved = &desk.judge("run sum-between.py --format json").json()["saved_cases"][0];
    assert_eq!(saved["verdict"], "wrong_answer");
    assert_eq!(saved["input"], found.unwrap()["input"]);

    let before = desk.read(FILE);
    desk.write("sum-between.py", RIGHT)
        .judge("submit sum-between.py --save")
        .exits(0)
        .complains("no sure");
    assert_eq!(desk.read(FILE), before);
}

#[test]
fn a_block_from_stress_is_run_wherever_it_is_pasted() {
    needs!("python");
    for (mark, file) in
        [("", "p.toml"), ("sample = true\n", "p.toml"), ("sample = true\n", "p.cases.toml")]
    {
        let desk = Desk::new();
        let text = problem("int", "int", &[("1", "1")])
            .replace("\"int\" }", "\"int\", min = 1, max = 2 }");
        desk.write("p.cases.toml", "").write("p.toml", text + mark);
        desk.write("a.py", "def solution(n): return 1").write("b.py", "def solution(n): return n");
        let report = desk.judge("stress a.py -p p.toml --against b.py").exits(1).stdout;
        desk.write(file, desk.read(file) + &report[report.find("[[cases]]").unwrap()..]);
        desk.judge("run a.py -p p.toml").exits(1).says("Input 〉\t1").says("Input 〉\t2");
    }
}

#[test]
fn a_faulty_saved_case_fails_no_right_solution() {
    needs!("python");
    let desk = sum_between();
    desk.write("sum-between.py", RIGHT).write(
        FILE,
        "[[cases]]\ninput = { a = 11, b = 12 }\nexpected = 0\n\
         [[cases]]\ninput = { a = 99999999, b = 2 }\nexpected = 0",
    );
    desk.judge("run sum-between.py")
        .exits(0)
        .says("0, is wrong")
        .says("1 of 1 passed, 1 not judged");

    // Of the user's own reference and saved answer, either may be the wrong one.
    let text = problem("int", "int", &[("1", "1")]) + "[programs]\nreference = 'b.py'";
    desk.write("p.toml", text).write("b.py", "def solution(n): return min(n, 1)");
    desk.write("p.cases.toml", "[[cases]]\ninput.n = 2\nexpected = 2");
    desk.write("a.py", "def solution(n): return n");
    desk.judge("submit a.py -p p.toml")
        .exits(0)
        .says("saved with 2, but the problem's answer is 1");
}

#[test]
fn a_file_that_cannot_take_a_case_is_named_and_left_alone() {
    let desk = sum_between();
    for (text, cause) in [
        ("format = 2", ".cases.toml:1:10: format 2 is newer"),
        ("[[cases]]\ninput = { a = 1, b = 'x' }", ".cases.toml:2:22: `b`: expected `int`"),
        ("[[cases]]\ninput = { a = 1, b = 1 }\nexpect = 1", ".cases.toml:3:1: "),
        ("cases = [{ input = { a = 1, b = 1 } }]", "left as it is"),
    ] {
        given(desk.write(FILE, text), "run sum-between.py --save", &["1, 2"])
            .exits(2)
            .complains(cause);
        assert_eq!(desk.read(FILE), text);
    }
}

#[test]
fn a_case_is_added_in_the_encoding_that_the_file_has() {
    needs!("python");
    let desk = Desk::new();
    desk.write("p.toml", problem("string", "int", &[("''", "0")]));
    desk.write("a.py", "def solution(n): return len(n)");
    let old = "# 내가 찾은 반례\r\n[[cases]]\r\ninput.n = '가나다'\r\nexpected = 3";
    let new = format!("{old}\r\n\r\n[[cases]]\r\ninput = {{ n = \"한글\" }}\r\n");
    let encodings: [fn(&str) -> Vec<u8>; 3] = [
        |text| format!("\u{feff}{text}").into(),
        |text| encoding_rs::EUC_KR.encode(text).0.into(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
    ];
    for encode in encodings {
        given(desk.write("p.cases.toml", encode(old)), "run a.py -p p.toml --save", &["\"한글\""])
            .exits(0);
        assert_eq!(fs::read(desk.path("p.cases.toml")).unwrap(), encode(&new));
    }
    desk.judge("run a.py -p p.toml").exits(0).says("1 of 1 passed, 1 not judged");
}

#[test]
fn watch_sees_the_file_appear() {
    needs!("python");
    let desk = sum_between();
    let mut judge = Running::start(&mut desk.command("run sum-between.py --watch"));
    let mut lines = BufReader::new(judge.0.stdout.take().unwrap()).lines().map(Result::unwrap);
    assert!(lines.any(|line| line.contains("Test results")));
    desk.write(FILE, "[[cases]]\ninput = { a = 77, b = 78 }");
    assert!(lines.any(|line| line.ends_with("77, 78")));
}
