//! What compilers and runtimes say is in terms of the user's file.

use crate::desk::{Desk, Outcome};

/// A solution whose third line is `line`.
fn with_third_line(language: &str, line: &str) -> String {
    let (before, after) = match language {
        "c" | "cpp" => ("#include <assert.h>\nint solution(int n) {", "return n; }"),
        "java" => ("class Solution {\nint solution(int n) {", "return n; } }"),
        "kotlin" => ("class Solution {\nfun solution(n: Int): Int {", "return n } }"),
        "python" => ("\ndef solution(n):", ""),
        "javascript" => ("\nfunction solution(n) {", "}"),
        "csharp" => ("class Solution {\nint solution(int n) {", "return n; } }"),
        "ruby" => ("\ndef solution(n)", "end"),
        "go" => ("\nfunc solution(n int) int {", "return n }"),
        _ => ("\nfn solution(n: i32) -> i32 {", "n }"),
    };
    format!("{before}\n    {line}\n{after}\n")
}

#[track_caller]
fn points_to_third_line(language: &str, extension: &str, line: &str, verdict: &str) {
    let (desk, file) = (Desk::doubling(&[1]), format!("풀이.{extension}"));
    let report = desk.write(&file, with_third_line(language, line)).submit(&file);
    assert_eq!(report["verdict"], verdict, "{report:#}");
    let message = report["cases"][0]["stderr"].as_str().or(report["compile_output"].as_str());
    let message = message.unwrap();
    let place =
        if language == "python" { format!("{file}\", line 3") } else { format!("{file}:3") };
    assert!(message.contains(&place), "{message}");
    for foreign in ["judge", "driver", "Driver", "reflect"] {
        assert!(!message.contains(foreign), "{message}");
    }
}

in_every_language!(a_compile_error_names_the_file_and_line, and csharp "cs");
fn a_compile_error_names_the_file_and_line(language: &str, extension: &str) {
    points_to_third_line(language, extension, "n = = 1;", "compile_error");
}

in_every_language!(a_trace_names_the_file_and_line);
fn a_trace_names_the_file_and_line(language: &str, extension: &str) {
    let line = match language {
        "c" | "cpp" => "assert(n == 0);",
        "java" => "n = new int[0][n].length + 1 / (n - 1);",
        "kotlin" => "check(n == 0)",
        "python" => "return [][n]",
        "javascript" => "return [][n].length;",
        "ruby" => "[][n].size",
        "go" => "n = []int{}[n]",
        _ => "assert!(n == 0);",
    };
    points_to_third_line(language, extension, line, "runtime_error");
}

in_every_language!(a_missing_or_misdeclared_solution_shows_the_signature, and csharp "cs");
fn a_missing_or_misdeclared_solution_shows_the_signature(language: &str, extension: &str) {
    let (desk, file) = (Desk::doubling(&[1]), format!("a.{extension}"));
    desk.judge(&format!("new . -o {file}")).exits(0);
    let starter = desk.read(&file);
    let declaration = starter.lines().find(|line| line.contains("solution(")).unwrap();
    let one_too_many = match language {
        "c" | "cpp" | "java" | "csharp" => "solution(int more, ",
        "kotlin" => "solution(more: Int, ",
        "go" => "solution(more int, ",
        "rust" => "solution(more: i32, ",
        "python" | "ruby" => "solution(more, ",
        // JavaScript takes any number of arguments.
        _ => "solutions(",
    };
    for mistake in ["solve(", one_too_many] {
        desk.write(&file, starter.replace("solution(", mistake));
        desk.judge(&format!("submit {file}"))
            .exits(1)
            .says("found no `solution`")
            .says(declaration);
    }
}

#[test]
fn a_missing_toolchain_says_what_to_install() {
    let desk = Desk::doubling(&[1]);
    desk.write("a.kt", "");
    let without_tools = |args| Outcome::of(desk.command(args).env("PATH", desk.path("")));
    without_tools("submit a.kt").exits(2).complains("`kotlinc` is not on the PATH; install Kotlin");
    without_tools("doctor --lang go").exits(2).says("install Go");
    without_tools("submit -p n-queen").exits(0);
}

#[test]
fn usage_errors_exit_2_and_name_the_cause() {
    let desk = Desk::new();
    desk.write("a.py", "").write("binary.py", [0xff, 0x00, 0x80, 0xfe, 0xff]);
    desk.write("huge.py", "#".repeat(5 << 20));
    for (args, cause) in [
        ("submit missing.py -p mean", "missing.py"),
        ("submit a.py", "name it with -p"),
        ("submit a.py -p n-quen", "`n-queen`"),
        ("submit binary.py -p mean", "binary.py"),
        ("submit huge.py -p mean", "4 MB"),
        ("submit -p mean", "name a FILE"),
        ("submit --time-limit 0", "--time-limit"),
        ("list --format junit", "no such --format"),
    ] {
        assert_eq!(desk.judge(args).exits(2).complains(cause).stdout, "");
    }
}

#[test]
fn cpp_boilerplate_loses_no_print_and_a_missing_return_is_named() {
    needs!("cpp");
    let desk = Desk::doubling(&[1]);
    desk.write(
        "a.cpp",
        "#include <iostream>\nint step() { std::cout << \"here\\n\"; }\n\
         int solution(int n) { std::ios::sync_with_stdio(false); std::cin.tie(0); step(); return n; }",
    );
    let outcome = desk.judge("run a.cpp").exits(1).says("here").says("without `return`");
    assert!(!outcome.stdout.contains("Standard input"), "{}", outcome.stdout);
}

#[test]
fn slow_prints_are_blamed_and_an_unused_reader_is_not() {
    needs!("python");
    let desk = Desk::doubling(&[1]);
    let source = "import sys\ninput = sys.stdin.readline\n\
                  def solution(n):\n    print('x' * 50000)\n    while True: pass";
    let outcome =
        desk.write("a.py", source).judge("submit a.py --time-limit 100").says("printed a lot");
    assert!(!outcome.stdout.contains("Standard input"), "{}", outcome.stdout);
}
