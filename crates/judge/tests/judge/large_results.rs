//! The time limit covers the call, and not the driver's work on its result.

use crate::desk::{Desk, problem};

#[track_caller]
fn verdict_of(extension: &str, source: &str) -> String {
    let (desk, file) = (Desk::new(), format!("a.{extension}"));
    desk.write("problem.toml", problem("int", "int[][]", &[("100000", "[[0]]")]));
    let report = desk.write(&file, source).submit(&format!("{file} --time-limit 500"));
    report["verdict"].as_str().unwrap().to_owned()
}

in_every_language!(a_huge_result_made_at_once_is_an_output_limit:
    java "java", python "py", javascript "js", go "go");
fn a_huge_result_made_at_once_is_an_output_limit(language: &str, extension: &str) {
    // Each has one row, `n` times over.
    let source = match language {
        "java" => {
            "class Solution { Object solution(int n) { return java.util.Collections.nCopies(n, new int[n]); } }"
        }
        "python" => "def solution(n): return [[10**15] * n] * n",
        "javascript" => "const solution = (n) => Array(n).fill(Array(n));",
        _ => {
            "func solution(n int) [][]int {\nrow, rows := make([]int, n), make([][]int, n)\n\
             for index := range rows { rows[index] = row }\nreturn rows }"
        }
    };
    assert_eq!(verdict_of(extension, source), "output_limit");
}

#[test]
fn a_result_that_is_slow_to_spell_is_judged() {
    needs!("javascript");
    // Reading its one element takes longer than the limit and the usual allowance together.
    let source = "const get = () => { for (const end = Date.now() + 3000; Date.now() < end;); return [0]; };\n\
                  const solution = (n) => Object.defineProperty([], 0, { get: () => (globalThis.row ??= get()) });";
    assert_eq!(verdict_of("js", source), "passed");
}
