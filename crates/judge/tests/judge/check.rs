//! `judge check`, and a user's own problem with bounds, drawn cases and a checker.

use regex_lite::Regex;

use crate::desk::{Desk, verdicts};

const PROBLEM: &str = r#"title = "Where"
[signature]
params = [
    { name = "xs", type = "int[]", min = 0, max = 3, len = [1, 50] },
    { name = "x", type = "int", drawn_from = "xs" },
]
returns = "int"
[programs]
reference = "reference.py"
checker = "checker.py"
[[cases]]
input = { xs = [2, 1, 2], x = 2 }
expected = 2
[[cases]]
draw = { seed = 1, size = 20, count = 2 }
"#;
const FIRST: &str = "def solution(xs, x): return xs.index(x)";
const LAST: &str = "def solution(xs, x): return len(xs) - 1 - xs[::-1].index(x)";

fn any_index() -> Desk {
    let desk = Desk::new();
    desk.write("p/problem.toml", PROBLEM).write("p/reference.py", FIRST);
    desk.write("p/checker.py", "def solution(xs, x, expected, at): return xs[at:at + 1] == [x]");
    desk
}

#[test]
fn a_checker_takes_every_right_answer_and_no_other() {
    needs!("python");
    let desk = any_index();
    for (source, verdict) in [
        (FIRST, "passed"),
        (LAST, "passed"),
        ("def solution(xs, x): return 99", "wrong_answer"),
        ("def solution(xs, x): return 'text'", "wrong_answer"),
    ] {
        assert_eq!(verdicts(&desk.write("p/a.py", source).submit("p/a.py")), [verdict; 3]);
    }
}

#[test]
fn each_fault_is_named_with_its_place() {
    needs!("python");
    for (from, to, fault) in [
        ("expected = 2", "expected = 1", ":11: the case expects 1, but the reference gives 0"),
        ("x = 2 }", "x = 3 }", ":11: the case breaks a bound of `x`"),
        ("title", "digest = '0'\ntitle", ": the generated cases are not the pinned ones"),
        ("\"reference.py", "\"checker.py", ":11: checker.py cannot be used"),
        ("drawn_from", "drawn_form", ":5:"),
    ] {
        let desk = any_index();
        desk.write("p/problem.toml", PROBLEM.replacen(from, to, 1));
        desk.judge("check p --cases-only").exits(1).says(&format!("p/problem.toml{fault}"));
    }
    Desk::new().judge("check nowhere").exits(2).complains("`nowhere`");
}

#[test]
fn the_digest_pins_the_generated_cases() {
    needs!("python");
    let desk = any_index();
    let pin = |line: &str, text: &str| {
        desk.write("p/problem.toml", format!("{line}\n{text}")).judge("check . --cases-only")
    };
    let advice = pin("digest = ''", PROBLEM).stdout;
    let digest = Regex::new(r#"digest = "\w+""#).unwrap().find(&advice).unwrap().as_str();
    pin(digest, PROBLEM).exits(0).says("1 ok, 0 faulty");
    pin(digest, &PROBLEM.replace("seed = 1", "seed = 2")).exits(1);
}

#[test]
fn kept_solutions_get_their_verdicts_and_agree_on_random_inputs() {
    needs!("python");
    let desk = any_index();
    desk.write("p/solutions/passed/last.py", LAST).judge("check p").exits(0);
    desk.write(
        "p/solutions/passed/last.py",
        LAST.replace("return", "return 1 if len(xs) == 1 else"),
    );
    desk.write("p/solutions/wrong_answer/first.py", FIRST);
    let report = desk.judge("check p --format json").exits(1).json();
    let faults = &report["problems"][0]["faults"];
    assert!(
        faults[0].as_str().unwrap().contains("last.py: it fails on a random input"),
        "{faults}"
    );
    assert!(faults[1].as_str().unwrap().contains("first.py: expected wrong_answer, got passed"));
}
