//! What a report says besides verdicts, and that a solution's text stays text in it.

use serde_json::json;

use crate::desk::{Desk, problem};

fn submitted(returns: &str, expected: &str, more: &str, body: &str) -> String {
    let desk = Desk::new();
    desk.write("problem.toml", problem("int", returns, &[("1", expected)]) + more);
    desk.write("a.py", format!("def solution(n): {body}")).judge("submit a.py").exits(1).stdout
}

#[test]
fn hints_use_the_problems_own_comparison() {
    needs!("python");
    let (any_order, wide) = ("[answer]\nany_order = true", "[answer]\ntolerance = 0.5");
    let shuffled = submitted("double[]", "[2.5, 2.0, 7.0]", any_order, "return [2, 2.5, 8]");
    let near = submitted("double[]", "[2.5, 100.0]", wide, "return [2, 1]");
    assert!(!shuffled.contains("Hint") && !near.contains("Hint"), "{shuffled}{near}");
    let overflowed = submitted("long[]", "[5000050000, 1]", any_order, "return [1, 705082704]");
    assert!(overflowed.contains("overflow"), "{overflowed}");
}

#[test]
fn printing_is_blamed_only_where_the_answer_was_printed() {
    needs!("python");
    let blames_printing = |body| submitted("int[]", "[1]", "", body).contains("not printed");
    assert!(blames_printing("print([n])"));
    assert!(!blames_printing("print('debug'); return [n].sort()"));
    assert!(!blames_printing("print([n]); return [2]"));
}

#[test]
fn unequal_lengths_are_shown_at_every_level() {
    needs!("python");
    let report = submitted("string[]", "['ab', 'c', 'd']", "", "return ['axy']");
    assert!(report.contains("the length is 1, not 3; the length of [0] is 3, not 2"), "{report}");
}

#[test]
fn a_score_from_examples_alone_says_so() {
    needs!("python");
    let desk = Desk::new();
    desk.write("table.txt", "n\tresult\n1\t2\n").write("p/a.py", "def solution(n): return 2");
    desk.judge("import table.txt -o p").exits(0);
    desk.judge("submit p/a.py").exits(0).says("100.0\nThis score covers the examples only");
    desk.judge("verify").exits(0).says("examples only");
    assert_eq!(desk.submit("p/a.py")["examples_only"], true);

    let own_case = "[[cases]]\ninput = { n = 2 }\nexpected = 2\n";
    desk.write("p/problem.toml", desk.read("p/problem.toml") + own_case);
    assert_eq!(desk.submit("p/a.py")["examples_only"], false);
}

#[test]
fn show_names_the_efficiency_limit() {
    Desk::new()
        .judge("show unfinished-runner")
        .says("10000 ms")
        .says("(Efficiency tests: 2000 ms)");
}

#[test]
fn json_escapes_what_a_log_would_obey_and_junit_keeps_tabs() {
    needs!("python");
    let desk = Desk::doubling(&[1]);
    desk.write("a.py", r"def solution(n): print('##[error]\u202e\ta'); return '##[group]'");
    desk.write("##[error].swift", "");
    for args in ["submit a.py", "verify", "stress a.py --against b.py"] {
        desk.write("b.py", "def solution(n): return 2 * n");
        let json = desk.judge(&format!("{args} --format json")).exits(1).stdout;
        assert!(!json.contains("##[") && !json.contains('\u{202e}'), "{json}");
    }
    assert_eq!(desk.submit("a.py")["cases"][0]["stdout"], "##[error]\u{202e}\ta\n");

    let junit = desk.judge("submit a.py --format junit").stdout;
    let document = roxmltree::Document::parse(&junit).unwrap();
    let printed = document.descendants().find(|node| node.has_tag_name("system-out")).unwrap();
    assert!(printed.text().unwrap().ends_with("\ta\n"), "{junit}");
}

#[test]
fn json_holds_large_values_whole_unless_asked_for_excerpts() {
    needs!("python");
    let desk = Desk::new();
    let drawn = "[[cases]]\ndraw = { seed = 7, size = 5000 }\n[programs]\nreference = 'a.py'";
    desk.write("problem.toml", problem("int[]", "int", &[("[1]", "1")]) + drawn);
    desk.write("a.py", "def solution(n): return len(n)");
    let [whole, cut] = ["a.py", "a.py --excerpts"].map(|args| desk.submit(args)["cases"][1].take());
    let numbers = whole["input"]["n"].as_array().unwrap();
    assert_eq!(cut["input"]["n"], json!({ "excerpt": numbers[..1000], "length": 5000 }));
    assert_eq!(cut["draw"], json!({ "seed": 7, "size": 5000, "shape": "" }));
}
