//! `run --input` and `run --case`.

use serde_json::json;

use crate::desk::{Desk, Outcome, problem};

/// Right only where `a <= b`.
pub const ASCENDING: &str =
    "def solution(a, b):\n    print('from', a)\n    return sum(range(a, b + 1))";

pub fn sum_between() -> Desk {
    let desk = Desk::new();
    desk.write("sum-between.py", ASCENDING);
    desk
}

/// `args`, and an `--input` for each of `inputs`.
pub fn given(desk: &Desk, args: &str, inputs: &[&str]) -> Outcome {
    Outcome::of(desk.command(args).args(inputs.iter().flat_map(|input| ["--input", input])))
}

#[test]
fn each_input_is_judged_by_the_reference() {
    needs!("python");
    let desk = sum_between();
    given(&desk, "run sum-between.py", &["-3, 5"]).exits(0).says("Expected 〉\t9").says("from -3");
    let report =
        given(&desk, "run sum-between.py --format json", &["1,2", "a = 5, b = 3"]).exits(1).json();
    let seen =
        |at: usize| ["verdict", "expected", "actual"].map(|key| report["cases"][at][key].clone());
    assert_eq!(json!([seen(0), seen(1)]), json!([["passed", 3, 3], ["wrong_answer", 12, 0]]));
}

#[test]
fn explain_names_the_line_on_which_an_input_crashes() {
    needs!("python");
    let desk = sum_between();
    desk.write("sum-between.py", "def solution(a, b):\n    return 1 // b");
    let report = given(&desk, "run sum-between.py --explain --format json", &["77, 0"]).json();
    let findings = report["findings"].as_array().unwrap();
    assert!(findings.iter().any(|it| it["kind"] == "crash" && it["line"] == 2), "{report}");
}

#[test]
fn an_input_beyond_the_bounds_blames_nobody() {
    needs!("python");
    let desk = sum_between();
    desk.write("sum-between.py", "def solution(a, b): return 1 // b");
    for input in ["99999999, 1", "99999999, 0"] {
        let outcome = given(&desk, "run sum-between.py", &[input]).exits(0);
        assert!(
            !outcome.says("above the maximum").says("1 not judged").stdout.contains("Expected")
        );
        let report = given(&desk, "run sum-between.py --format json", &[input]).exits(0).json();
        let case = &report["cases"][0];
        assert!(
            [&report["verdict"], &case["verdict"], &case["expected"]].iter().all(|it| it.is_null())
        );
    }
    given(&desk, "run sum-between.py --format junit", &["99999999, 0"]).exits(0).says("<skipped");
}

#[test]
fn without_a_reference_a_result_is_only_shown_but_a_crash_fails() {
    needs!("python");
    let desk = Desk::doubling(&[1]);
    desk.write("a.py", "def solution(n): return 70 // n");
    desk.judge("run a.py --input 2").exits(0).says("Result 〉\t35").says("no reference");
    desk.judge("run a.py --input 0").exits(1).says("ZeroDivisionError");
    desk.judge("run a.py --input 1").exits(1).says("Expected 〉\t2");
}

#[test]
fn an_array_from_c_is_not_read_without_an_answer_to_give_its_length() {
    needs!("c");
    let desk = Desk::new();
    desk.write("problem.toml", problem("int", "int[][]", &[("1", "[[1]]")]));
    desk.write("a.c", "int **solution(int n) { static int *rows[1]; return rows; }");
    desk.judge("run a.c --input 2").exits(0).says("Result 〉\t[…]");
}

#[test]
fn a_faulty_input_is_refused_with_its_place_and_an_example() {
    let desk = sum_between();
    for (input, cause) in [
        ("1", "takes 2 argument(s), not 1"),
        ("1 2", "character 3: expected a comma"),
        ("1, ‘a’", "character 4: a string goes between double quotes"),
        ("1, [2]", "`b`: expected `int`"),
        ("1, 2.5", "`b`: expected `int`"),
        ("1, 3000000000", "32 bits"),
    ] {
        given(&desk, "run sum-between.py", &[input])
            .exits(2)
            .complains(cause)
            .complains(": --input '");
    }
    given(&desk, "run sum-between.py --locale ko", &["1"]).exits(2).complains("2개인데 1개");
}

#[test]
fn a_case_is_counted_as_in_the_report_of_submit() {
    needs!("python");
    let desk = Desk::doubling(&[1, 2, 3]);
    let first_is_last = desk.read("problem.toml").replace("= 2\n", "= 2\ngroup = 'efficiency'\n");
    desk.write("problem.toml", first_is_last).write("a.py", "def solution(n): print('got', n)");
    let cases = &desk.submit("a.py")["cases"];
    for number in 1..=3 {
        let report = desk.judge(&format!("run a.py --case {number} --format json")).json();
        assert_eq!(report["cases"].as_array().unwrap().len(), 1);
        for key in ["group", "input", "expected", "stdout"] {
            assert_eq!(report["cases"][0][key], cases[number - 1][key]);
        }
    }
    desk.judge("run a.py --case 3").exits(1).says("Test 3\n").says("Test 3: ").says("got 1");
    for number in [0, 4] {
        desk.judge(&format!("run a.py --case {number}")).exits(2).complains("from 1 to 3");
    }
}
