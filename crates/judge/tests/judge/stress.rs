//! `judge stress`.

use serde_json::json;

use crate::desk::{Desk, problem};

const LARGEST: &str = "def solution(n): return max(n)";
const STARTS_AT_ZERO: &str = "def solution(n): return max([0] + n)";

fn bounded(ty: &str, bounds: &str, returns: &str, case: (&str, &str)) -> Desk {
    let desk = Desk::new();
    let text = problem(ty, returns, &[case]).replacen("\" }]", &format!("\", {bounds} }}]"), 1);
    desk.write("problem.toml", text);
    desk
}

fn largest() -> Desk {
    let desk = bounded("int[]", "min = -50, max = 50, len = [2, 40]", "int", ("[1, 2]", "2"));
    desk.write("right.py", LARGEST).write("wrong.py", STARTS_AT_ZERO);
    desk
}

#[test]
fn a_failure_shrinks_within_the_bounds() {
    needs!("python");
    let outcome = largest().judge("stress wrong.py --against right.py --seed 7 --format json");
    let found = &outcome.exits(1).json()["counterexample"];
    assert_eq!(found["input"], json!({ "n": [-1, -1] }));
    assert_eq!((&found["expected"], &found["actual"]), (&json!(-1), &json!(0)));
}

#[test]
fn the_printed_case_can_be_pasted_into_the_problem() {
    needs!("python");
    let desk = largest();
    let report = desk.judge("stress wrong.py --against right.py --seed 7").says("--seed 7").stdout;
    desk.judge("submit wrong.py").exits(0);
    let block = &report[report.find("[[cases]]").unwrap()..];
    desk.write("problem.toml", desk.read("problem.toml") + block);
    desk.judge("submit wrong.py").exits(1);
    desk.judge("submit right.py").exits(0);
}

#[test]
fn a_range_narrows_the_search() {
    needs!("python");
    let args = "stress wrong.py --against right.py --runs 20 --format json --range";
    let report = largest().judge(&format!("{args} n=0..50")).exits(0).json();
    assert_eq!((&report["format"], &report["counterexample"]), (&json!(1), &json!(null)));
    largest().judge(&format!("{args} m=0..50")).exits(2).complains("`m`");
    largest().judge(&format!("{args} n=5..1")).exits(2).complains("5..1");
}

#[test]
fn a_small_domain_is_tried_in_full_against_any_language() {
    needs!("c", "python");
    let desk = bounded("int", "min = 1, max = 12", "int", ("1", "1"));
    desk.write("right.py", "def solution(n): return n");
    desk.write("a.c", "int solution(int n) { return n == 14 ? 0 : n; }");
    desk.judge("stress a.c --against right.py").exits(0).says("All 12 possible inputs");
    desk.judge("stress a.c --against right.py --range n=1..14").exits(1).says("n = 14");
}

#[test]
fn strings_keep_to_their_alphabet_and_crashes_count() {
    needs!("python");
    let desk = bounded("string", "alphabet = '가나다', len = [1, 30]", "int", ("'가'", "1"));
    desk.write("right.py", "def solution(n): return len(n)");
    desk.write("a.py", "def solution(n): return len(n) // ('다다' not in n)");
    let report = desk.judge("stress a.py --against right.py --seed 1 --format json").json();
    assert_eq!(report["counterexample"]["input"]["n"], "다다");
    assert_eq!(report["counterexample"]["verdict"], "runtime_error");
}

#[test]
fn without_a_reference_it_asks_for_one() {
    needs!("python");
    largest().judge("stress wrong.py").exits(2).complains("--against");
}

#[test]
fn a_range_is_searched_even_where_the_generator_seldom_hits_it() {
    needs!("python");
    let desk = Desk::new();
    for (problem, range) in [("networks", "n=5..5"), ("matrix-product", "arr1=0..1")] {
        desk.write("a.py", desk.judge(&format!("show {problem} --solution")).stdout);
        let args =
            format!("stress a.py -p {problem} --range {range} --runs 20 --seed 1 --format json");
        assert_eq!(desk.judge(&args).exits(0).json()["tried"], 20, "{problem}");
    }
}

#[test]
fn every_shape_of_the_cases_is_searched() {
    needs!("python");
    let desk = Desk::new();
    let by_prefix = "from collections import Counter\ndef solution(started, finished):\n    \
        left = Counter(name[:15] for name in started) - Counter(name[:15] for name in finished)\n    \
        return next(name for name in started if name[:15] in left)";
    desk.write("a.py", by_prefix);
    let report = desk.judge("stress a.py -p 42576 --seed 1 --format json").exits(1).json();
    assert_eq!(report["counterexample"]["input"]["participant"].as_array().unwrap().len(), 2);
}

#[test]
fn sizes_reach_as_far_as_a_range_does() {
    needs!("c");
    let desk = bounded("int[]", "min = 0, max = 9, len = [2, 9]", "int", ("[1, 2]", "2"));
    desk.write("right.c", "int solution(int n[], unsigned long count) { return count; }");
    desk.write("a.c", "int solution(int n[], unsigned long count) { return count % 5001; }");
    let args = "stress a.c --against right.c --range n.len=2..1000000 --seed 1 --format json";
    assert_eq!(desk.judge(args).exits(1).json()["counterexample"]["expected"], 5001);
}

#[test]
fn a_graph_shrinks_with_its_count_of_nodes() {
    needs!("python");
    let desk = Desk::new();
    let text = "title = 'T'\n[signature]\nreturns = 'bool'\nparams = [\n\
        { name = 'n', type = 'int', min = 1, max = 99 },\n\
        { name = 'edges', type = 'int[][]', tree = { nodes = [1, 'n'] } }]\n\
        [[cases]]\ninput = { n = 1, edges = [] }\nexpected = true";
    desk.write("problem.toml", text).write("right.py", "def solution(n, edges): return True");
    desk.write("a.py", "def solution(n, edges): return n < 4");
    let args = "stress a.py --against right.py --range n=1..99 --runs 2 --seed 1 --format json";
    assert_eq!(desk.judge(args).exits(1).json()["counterexample"]["input"]["n"], 4);
}

#[test]
fn the_empty_array_is_tried_where_it_is_allowed() {
    needs!("python");
    let desk = bounded("int[]", "min = 0, max = 99, len = [0, 100]", "int", ("[1]", "1"));
    desk.write("right.py", STARTS_AT_ZERO).write("a.py", LARGEST);
    let report = desk.judge("stress a.py --against right.py --format json").exits(1).json();
    assert_eq!(
        (&report["tried"], &report["counterexample"]["input"]),
        (&json!(1), &json!({ "n": [] }))
    );
}

#[test]
fn a_right_solution_is_blamed_for_no_input_that_the_problem_cannot_vouch_for() {
    needs!("python");
    let desk = bounded("int[]", "min = 0, max = 9, len = [2, 5000]", "int", ("[1, 2]", "2"));
    let rest = "[[cases]]\ndraw = { seed = 1, size = 5000, shape = 'most' }\ngroup = 'efficiency'\n\
        [[cases]]\ngenerate = { seed = 1, size = 5000 }\ngroup = 'efficiency'\n\
        [groups.efficiency]\ntime_ms = 60000\n[limits]\ntime_ms = 200\n\
        [programs]\nreference = 'right.py'\ngenerator = 'sorted.py'";
    desk.write("problem.toml", desk.read("problem.toml") + rest).write("right.py", LARGEST);
    desk.write(
        "sorted.py",
        "def solution(seed, size, shape): return [[0] * min(size, 4999) + [7]]",
    );
    let last =
        "import time\ndef solution(n):\n    time.sleep(0.3 * (len(n) == 5000))\n    return n[-1]";
    desk.write("a.py", last).judge("stress a.py --runs 8").exits(0);

    let brute_force = "def solution(n): return max(n[0], solution(n[1:])) if n else 0";
    desk.write("b.py", brute_force).judge("stress a.py --against b.py --runs 4").exits(0);
}
