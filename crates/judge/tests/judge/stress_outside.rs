//! `judge stress` on a problem that is not in the bank: who vouches for its inputs.

use serde_json::json;

use crate::desk::{Desk, problem};

const LARGEST: &str = "def solution(n): return max(n)";
/// Right for a sorted array.
const LAST: &str = "def solution(n): return n[-1]";
const SORTED: &str = "import random\ndef solution(seed, size, shape):\n    random.seed(seed)\n    \
    return [sorted(random.randint(1, 99) for _ in range(size))]";
const CLOSED: &str = ", min = 1, max = 99, len = [1, 1000]";

/// `keys` join the `[signature]` table.
fn sorted_array(bounds: &str, keys: &str) -> Desk {
    let desk = Desk::new();
    let text = problem("int[]", "int", &[("[1, 2]", "2")]).replacen(
        "\" }]",
        &format!("\"{bounds} }}]\n{keys}"),
        1,
    );
    desk.write("problem.toml", text).write("largest.py", LARGEST).write("last.py", LAST);
    desk.write("sorted.py", SORTED);
    desk
}

const SEARCH: &str = "stress last.py --against largest.py --seed 1 --runs 20";

#[test]
fn nobody_is_blamed_for_an_input_that_nothing_vouches_for() {
    needs!("python");
    for (bounds, keys, remedy) in [
        ("", "", "--range"),
        (", one_of = [1, 2]", "", "--range"),
        (CLOSED, "bounds_confirmed = false", "bounds_confirmed = true"),
        (CLOSED, "bounds_suffice = false", "bounds_suffice = true"),
    ] {
        let outcome = sorted_array(bounds, keys).judge(SEARCH).exits(1).says("The two disagree");
        let report = outcome.says("may be invalid").says("--generator").says(remedy).stdout;
        for blame in ["wrong", "fail", "expected", "actual", "hint", "[[cases]]"] {
            assert!(!report.to_lowercase().contains(blame), "{report}");
        }
    }
}

#[test]
fn the_json_says_whether_inputs_may_be_invalid() {
    needs!("python");
    for (bounds, ranges, may_be_invalid) in [
        ("", "", true),
        ("", " --range n=1..9", true),
        ("", " --range n=1..9 --range n.len=1..2", false),
        (CLOSED, "", false),
    ] {
        let outcome = sorted_array(bounds, "").judge(&format!("{SEARCH} --format json{ranges}"));
        assert_eq!(outcome.exits(1).json()["inputs_may_be_invalid"], may_be_invalid, "{ranges}");
    }
}

#[test]
fn a_doubtful_input_that_the_reference_cannot_answer_is_skipped() {
    needs!("python");
    let desk = sorted_array("", "");
    desk.write("largest.py", "def solution(n):\n    assert n == sorted(n)\n    return max(n)");
    desk.judge(SEARCH).exits(0).says("The two agree").complains("gave no answer");
    desk.write("largest.py", "def solution(n): return misspelt");
    desk.judge(SEARCH).exits(2).complains("misspelt");
}

#[test]
fn a_generators_inputs_are_valid_and_stay_so() {
    needs!("python");
    let search = format!("{SEARCH} --generator sorted.py --format json");
    let desk = sorted_array(CLOSED, "");
    assert_eq!(desk.judge(&search).exits(0).json()["tried"], 20);

    desk.write("last.py", "def solution(n): return n[:3][-1]");
    let report = desk.judge(&search).exits(1).json();
    let input: Vec<u8> =
        serde_json::from_value(report["counterexample"]["input"]["n"].clone()).unwrap();
    assert!(input.len() == 4 && input.is_sorted() && input[3] > 2, "{input:?}");
    assert_eq!(report["inputs_may_be_invalid"], false);
}

#[test]
fn a_typed_generators_input_shrinks_where_the_bounds_are_said_to_suffice() {
    needs!("c", "python");
    let desk = sorted_array(CLOSED, "bounds_suffice = true");
    let fixed =
        r#"char* solution(long long seed, int size, const char* shape) { return "[[70, 8, 9]]"; }"#;
    desk.write("fixed.c", fixed);
    let report = desk.judge(&format!("{SEARCH} --generator fixed.c --format json")).exits(1).json();
    assert_eq!(report["counterexample"]["input"], json!({ "n": [2, 1] }));
}

#[test]
fn a_brute_force_may_be_outgrown_by_a_generator() {
    needs!("python");
    let desk = sorted_array("", "");
    desk.write("largest.py", "def solution(n): return max(n) // (len(n) < 50)");
    desk.judge(&format!("{SEARCH} --generator sorted.py")).exits(0).complains("gave no answer");
}

#[test]
fn a_faulty_generator_is_an_error_that_names_its_fault() {
    needs!("python");
    let desk = sorted_array(CLOSED, "");
    for (body, cause) in [
        ("return 1 // 0", "ZeroDivisionError"),
        ("return [1, 2]", "1 argument"),
        ("return '[[1,'", "JSON"),
        ("return [[100]]", "99"),
        ("return (", "made.py"),
    ] {
        desk.write("made.py", format!("def solution(seed, size, shape): {body}"));
        desk.judge(&format!("{SEARCH} --generator made.py")).exits(2).complains(cause);
    }
    desk.judge(&format!("{SEARCH} --generator absent.py")).exits(2).complains("absent.py");
}
