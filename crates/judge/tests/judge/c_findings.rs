//! What is said of C and C++ beyond the line of a fault, and what is not.

use serde_json::Value;

use crate::c_family::installed;
use crate::desk::{Desk, Outcome, problem};

/// The kind and line of each finding that has a line.
fn found(desk: &Desk, file: &str, source: &str, [cc, cxx]: [&str; 2]) -> Vec<String> {
    let args = format!("submit {file} --format json --explain-time 60");
    let mut command = desk.write(file, source).command(&args);
    let report = Outcome::of(command.env("CC", cc).env("CXX", cxx)).json();
    assert!(!report["cases"].as_array().unwrap().is_empty(), "{report}");
    let describe = |finding: &Value| {
        Some(format!("{} {}", finding["kind"].as_str()?, finding["line"].as_u64()?))
    };
    report["findings"].as_array().unwrap().iter().filter_map(describe).collect()
}

const GCC: [&str; 2] = ["gcc", "g++"];
const CLANG: [&str; 2] = ["clang", "clang++"];

fn has_both() -> bool {
    installed(["g++", "clang++"], "vector", "c++").len() == 2
}

#[test]
fn what_only_gcc_takes_is_a_site_difference() {
    if !has_both() {
        return;
    }
    let desk = Desk::doubling(&[2]);
    for (file, body, is_refused) in [
        ("a.cpp", "long long wide = n; int all[] = {wide}; return 2 * all[0];", true),
        ("a.cpp", "int all[n] = {0}; return 2 * n + all[0];", true),
        (
            "a.cpp",
            "int all[n]; auto twice = [&] { return all[0] = 2 * n; }; return twice();",
            false,
        ),
        ("a.c", "int twice(void) { return 2 * n; } return twice();", true),
        ("a.c", "return n * atoi(strtok(strdup(\"2 3\"), \" \"));", false),
    ] {
        let source = format!("int solution(int n) {{\n{body}\n}}\n");
        let expected = Vec::from_iter(is_refused.then_some("site_difference 2"));
        for cache in ["cold", "warm"] {
            assert_eq!(found(&desk, file, &source, GCC), expected, "{cache}: {body}");
        }
    }
}

#[test]
fn what_does_no_harm_is_not_blamed_for_a_wrong_answer() {
    if !has_both() {
        return;
    }
    let source = "#include <algorithm>\n#include <vector>\nint grid[4][4];\nint solution(int n) {
        std::fill(&grid[0][0], &grid[4][0], 1);
        std::vector<int> items(n), none;
        std::sort(&items[0], &items[n]);
        int last = none.size() - 1;
        unsigned hash = n * 4000000000u;
        int *leaked = new int[n]();
        return last + (hash & 1) + leaked[0];
    }";
    for compilers in [GCC, CLANG] {
        assert_eq!(found(&Desk::doubling(&[2]), "a.cpp", source, compilers), [""; 0]);
    }
}

#[test]
fn deep_recursion_that_ends_is_not_blamed_for_a_later_crash() {
    if !has_both() {
        return;
    }
    // Optimised, this takes no stack. Checked, it takes more than there is.
    let source = "int *volatile nothing;
        int descend(int depth) { return depth ? descend(depth - 1) : *nothing; }
        int solution(int n) { return descend(100000000 * n); }";
    assert_eq!(found(&Desk::doubling(&[1]), "a.c", source, GCC), [""; 0]);
}

#[test]
fn clang_finds_a_narrowing_that_changes_the_value() {
    if !has_both() {
        return;
    }
    let source = "int solution(int n) {\nint product = n * 3000000000LL;\nreturn product;\n}";
    assert_eq!(found(&Desk::doubling(&[1]), "a.c", source, CLANG), ["overflow 2"]);
}

#[test]
fn a_read_just_past_an_argument_of_c_is_out_of_bounds() {
    if !has_both() {
        return;
    }
    let desk = Desk::new();
    desk.write("problem.toml", problem("int[]", "int", &[("[1, 2]", "2")]));
    let source = "int solution(int n[], unsigned long n_len) {\nreturn n[n_len];\n}";
    assert_eq!(found(&desk, "a.c", source, GCC), ["crash 2"]);
}
