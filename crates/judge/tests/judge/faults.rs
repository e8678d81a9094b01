//! Whatever a solution does, it gets its verdict and the next case runs.
//!
//! Each of tests/programs/faults.* doubles `n`, unless `n` names a fault.

use crate::desk::{Desk, PROGRAMS, verdicts};

const FAULTS: [(&str, i32, &str, &str); 9] = [
    ("an endless loop", 1, "time_ms = 100", "time_limit"),
    ("a sleep", 2, "time_ms = 100", "time_limit"),
    ("a memory hog", 3, "memory_mb = 200", "memory_limit"),
    ("a flood of output", 4, "output_mb = 1", "output_limit"),
    ("a crash", 5, "", "runtime_error"),
    ("exit(0) in mid-call", 6, "", "runtime_error"),
    ("runaway recursion", 7, "time_ms = 120000", "runtime_error"),
    ("prints that are not UTF-8, on both streams", 8, "", "passed"),
    ("a read of standard input", 9, "", "passed"),
];
const DEEP_RECURSION: i32 = 1_000_000;

fn desk_with(extension: &str, inputs: &[i32], limits: &str) -> (Desk, String) {
    let (desk, file) = (Desk::doubling(inputs), format!("faults.{extension}"));
    desk.write("problem.toml", format!("{}[limits]\n{limits}\n", desk.read("problem.toml")));
    desk.copy(format!("{PROGRAMS}/{file}"), &file);
    (desk, file)
}

in_every_language!(each_fault_gets_its_verdict, and csharp "cs");
fn each_fault_gets_its_verdict(_: &str, extension: &str) {
    for (fault, n, limits, verdict) in FAULTS {
        let (desk, file) = desk_with(extension, &[n, 0], limits);
        let report = desk.submit(&file);
        assert_eq!(verdicts(&report), [verdict, "passed"], "{fault}: {:.2000}", report.to_string());
        assert_eq!(desk.list(""), [&file, "problem.toml"], "{fault} left a file behind");
    }
}

in_every_language!(recursion_a_million_deep_passes:
    c "c", cpp "cpp", java "java", javascript "js", kotlin "kt", go "go", rust "rs",
    csharp "cs", ruby "rb");
fn recursion_a_million_deep_passes(_: &str, extension: &str) {
    let (desk, file) = desk_with(extension, &[DEEP_RECURSION], "");
    desk.judge(&format!("submit {file}")).exits(0);
}

#[test]
fn parallel_cases_keep_their_verdicts_and_order() {
    needs!("c");
    let (desk, file) = desk_with("c", &[0, 1, 5, 0, 6, 0], "time_ms = 100");
    let expected = ["passed", "time_limit", "runtime_error", "passed", "runtime_error", "passed"];
    assert_eq!(verdicts(&desk.submit(&format!("{file} -j 4"))), expected);
}

#[test]
fn options_override_the_problems_limits() {
    needs!("c");
    let (desk, file) = desk_with("c", &[1], "time_ms = 3600000");
    desk.judge(&format!("submit {file} --time-limit 50")).exits(1).says("within 50 ms");
    let (desk, file) = desk_with("c", &[3], "");
    desk.judge(&format!("submit {file} --memory-limit 50")).exits(1).says("more than 50 MB");
}

#[test]
fn signals_are_named_as_on_the_site() {
    needs!("c");
    let desk = Desk::doubling(&[libc::SIGSEGV, libc::SIGABRT, libc::SIGILL, libc::SIGFPE]);
    desk.write("a.c", "#include <signal.h>\nint solution(int n) { return raise(n); }");
    let names =
        ["segmentation fault", "aborted", "illegal instruction", "floating point exception"];
    let mut outcome = desk.judge("submit a.c --locale ko");
    for (number, name) in (1..).zip(names) {
        outcome =
            outcome.says(&format!("테스트 {number} 〉\t실패 (signal: {name} (core dumped))\n"));
    }
}

#[test]
fn a_typed_array_counts_as_memory() {
    needs!("javascript");
    let desk = Desk::doubling(&[1]);
    desk.write("a.js", "const solution = (n) => new Uint8Array(400e6).fill(1)[n] * 2;");
    assert_eq!(desk.submit("a.js --memory-limit 200")["verdict"], "memory_limit");
}

#[test]
fn the_judges_own_memory_is_not_charged_to_a_case() {
    needs!("c");
    let (desk, file) = desk_with("c", &[0], "");
    let padding = format!("# {}\n", "x".repeat(20 << 20));
    desk.write("problem.toml", desk.read("problem.toml") + &padding);
    assert_eq!(desk.submit(&format!("{file} --memory-limit 16"))["verdict"], "passed");
}

#[test]
fn a_failure_late_in_compiling_is_not_taken_for_a_wrong_signature() {
    needs!("c");
    let desk = Desk::doubling(&[1]);
    for (source, cause) in [
        ("char big[3000000000] = {1}; int solution(int n) { return big[n]; }", "limit"),
        ("#include \"/dev/zero\"\nint solution(int n) { return n; }", "its memory limit"),
        ("int solution(int n) { __asm__(\"nonsense\"); return n; }", "nonsense"),
        ("int twice(int); int solution(int n) { return twice(n); }", "twice"),
    ] {
        desk.write("a.c", source).judge("submit a.c").exits(1).says("compile error").says(cause);
    }
}
