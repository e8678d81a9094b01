//! Verdicts and hints come from what happened, never from what the user wrote.

use std::env;

use crate::desk::{Desk, problem};
use crate::snippets::{Case, cases, ended, solution};
use crate::toolchains::is_present;

/// What runtimes say of other failures than the one that follows.
const ALARMS: &str = "MemoryError java.lang.OutOfMemoryError std::bad_alloc heap out of memory \
    fatal error: runtime: out of memory, memory allocation of 8 bytes failed RecursionError \
    StackOverflowError Maximum call stack size exceeded, stack overflow Permission denied EACCES";

in_every_language!(the_users_words_decide_nothing);
fn the_users_words_decide_nothing(language: &str, extension: &str) {
    let (body, rest) = match language {
        "c" => ("fputs(WORDS, stderr); abort();", "#include <stdlib.h>"),
        "cpp" => ("throw std::runtime_error(WORDS);", ""),
        "java" => ("if (n > 0) throw new java.io.IOException(WORDS);", ""),
        "kotlin" => ("check(n == 0) { WORDS }", ""),
        "python" => ("return [][n]  # was WORDS", ""),
        "javascript" => ("throw new RangeError(WORDS);", ""),
        "ruby" => ("raise WORDS", ""),
        "go" => ("if n > 0 { panic(WORDS) }", ""),
        _ => ("assert!(n == 0, WORDS);", ""),
    };
    let source = solution(language, &body.replace("WORDS", &format!("{ALARMS:?}")), rest);
    let [case] = cases(extension, &source, [1], "");
    assert!(case.printed("stderr").contains(ALARMS), "{case:?}");
    ended(&case, "runtime_error", &[]);
}

in_every_language!(real_causes_are_still_named:
    java "java", python "py", javascript "js", kotlin "kt", go "go", ruby "rb");
fn real_causes_are_still_named(language: &str, extension: &str) {
    let (body, rest) = match language {
        "java" => {
            ("if (n == 1) n = new long[Integer.MAX_VALUE - 9].length; if (n == 2) solution(n);", "")
        }
        "kotlin" => ("if (n == 1) println(LongArray(Int.MAX_VALUE - 9).size) else solution(n)", ""),
        "python" => ("[0] * 2**50 if n == 1 else solution(n)", ""),
        "javascript" => ("n === 1 ? new ArrayBuffer(2 ** 50) : solution(n);", ""),
        "ruby" => ("n == 1 ? Array.new(2**50) : solution(n)", ""),
        _ => ("if n == 1 { kept = make([]byte, n<<47) } else { solution(n) }", "var kept []byte"),
    };
    let [too_large, too_deep] = cases(extension, &solution(language, body, rest), [1, 2], "");
    ended(&too_large, "memory_limit", &["needed more than"]);
    ended(&too_deep, "runtime_error", &["recursion is too deep"]);
}

in_every_language!(a_failed_allocation_is_a_memory_limit: cpp "cpp", rust "rs");
fn a_failed_allocation_is_a_memory_limit(language: &str, extension: &str) {
    let (body, rest) = match language {
        "cpp" => ("kept.resize(1LL << 50);", "std::vector<char> kept;"),
        _ => ("std::hint::black_box(vec![1u8; 1 << 50]);", ""),
    };
    let [case] = cases(extension, &solution(language, body, rest), [1], "");
    ended(&case, "memory_limit", &["needed more than"]);
}

in_every_language!(a_denied_file_is_blamed_on_the_sandbox:
    java "java", python "py", javascript "js", go "go", rust "rs", ruby "rb");
fn a_denied_file_is_blamed_on_the_sandbox(language: &str, extension: &str) {
    needs!("files");
    let (body, rest) = match language {
        "java" => ("new java.io.FileReader(DIARY);", ""),
        "python" => ("open(DIARY)", ""),
        "javascript" => ("require('fs').readFileSync(DIARY);", ""),
        "ruby" => ("File.read(DIARY)", ""),
        "go" => ("if _, err := os.Open(DIARY); err != nil { panic(err) }", "import \"os\""),
        _ => ("std::fs::read(DIARY).unwrap();", ""),
    };
    let elsewhere = Desk::new();
    let diary = format!("\"{}\"", elsewhere.write("diary", "mine").path("diary").display());
    let [case] =
        cases(extension, &solution(language, &body.replace("DIARY", &diary), rest), [1], "");
    ended(&case, "runtime_error", &["sandbox"]);
}

in_every_language!(reading_input_is_blamed_only_when_it_ran);
fn reading_input_is_blamed_only_when_it_ran(language: &str, extension: &str) {
    let (read, main) = match language {
        "c" => ("if (n > 1) getchar();", "int main() { int n; scanf(\"%d\", &n); }"),
        "cpp" => ("if (n > 1) std::cin.get();", "int main() { int n; std::cin >> n; }"),
        "java" => (
            "if (n > 1) System.in.read();",
            "public static void main(String[] args) { new java.util.Scanner(System.in).next(); }",
        ),
        "kotlin" => ("if (n > 1) readLine()", "fun main() { readLine() }"),
        "python" => (
            "if n > 1: sys.stdin.readline()",
            "import sys\nif __name__ == '__main__': solution(int(input()))",
        ),
        "javascript" => (
            "if (n > 1) require('fs').readFileSync(0);",
            "if (require.main === module) require('fs').readFileSync('/dev/stdin');",
        ),
        "ruby" => ("gets if n > 1", "gets if __FILE__ == $0"),
        "go" => (
            "if n > 1 { reader.ReadByte() }",
            "import (\"bufio\"; \"fmt\"; \"os\")\nvar reader = bufio.NewReader(os.Stdin)\n\
             func main() { fmt.Scan(new(int)) }",
        ),
        _ => (
            "if n > 1 { std::io::stdin().lines().next(); }",
            "use std::io::stdin;\nfn main() { stdin().lines().next(); }",
        ),
    };
    let [unread, read] = cases(extension, &solution(language, read, main), [1, 2], "");
    ended(&unread, "wrong_answer", &[]);
    ended(&read, "wrong_answer", &["Standard input is empty"]);
}

in_every_language!(waiting_for_input_forever_is_explained: c "c", go "go");
fn waiting_for_input_forever_is_explained(language: &str, extension: &str) {
    let (body, rest) = match language {
        "c" => ("while (getchar() != 'q');", ""),
        _ => ("for n != 0 { fmt.Scan(&n) }", "import \"fmt\""),
    };
    let [case] = cases(extension, &solution(language, body, rest), [1], "--time-limit 50");
    ended(&case, "time_limit", &["did not return", "Standard input is empty"]);
}

#[test]
fn only_a_limit_that_can_be_raised_is_said_to_be() {
    let bin = env::var_os("JUDGE_TEST_PYTHON_3_12");
    if !is_present("Python 3.12 (its folder in JUDGE_TEST_PYTHON_3_12)", bin.is_some()) {
        return;
    }
    let desk = Desk::new();
    desk.write("problem.toml", problem("int", "int", &[("100000", "100000")]));
    let recursion = "def solution(n): return n and solution(n - 1) + 1";
    for (preamble, advice) in [
        ("", "call `sys.setrecursionlimit`"),
        ("@functools.lru_cache(None)", "cannot be raised"),
        ("sys.setrecursionlimit(10**6)\n@functools.cache", "cannot be raised"),
    ] {
        desk.write("a.py", format!("import functools, sys\n{preamble}\n{recursion}"));
        let case = Case::of(desk.command("submit a.py").env("PATH", bin.as_ref().unwrap()));
        ended(&case, "runtime_error", &[advice]);
    }
}
