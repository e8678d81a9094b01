//! Files as people write them and keep them. Each solution here doubles `n`.

use std::process::Command;

use crate::desk::{Desk, problem, verdicts};
use crate::toolchains::{has, is_present};

/// Passes two cases, even under `--strict`, without a word.
#[track_caller]
fn accepted(file: &str, source: impl AsRef<[u8]>) {
    let report = Desk::doubling(&[3, 4]).write(file, &source).submit(&format!("{file} --strict"));
    let source = String::from_utf8_lossy(source.as_ref());
    assert_eq!(verdicts(&report), ["passed"; 2], "{source}\n{report:#}");
    assert_eq!(report["warnings"], serde_json::json!([]), "{source}");
}

/// Passes with a warning that has this `remedy`, and fails under `--strict`.
#[track_caller]
fn warned(file: &str, source: &str, remedy: &str) {
    let desk = Desk::doubling(&[3]);
    desk.write(file, source);
    desk.judge(&format!("submit {file}")).exits(0).complains("would refuse").complains(remedy);
    desk.judge(&format!("submit {file} --strict")).exits(1).says(remedy);
}

#[test]
fn c() {
    needs!("c");
    for source in [
        "int total; int solution(int n) { return total += 2 * n; }",
        "#include <stdio.h>\nint solution(int n) { puts(\"a\"); fputs(\"b\", stderr); return 2 * n; }\n\
         int main(void) { return solution(1); }",
        "int map, visit, n, result, y1, index, time, read, input;\n\
         static int solution(int n) { return 2 * n; }",
        "#define int long long\n#define size_t oops\n#define result 2\n\
         int solution(int n) { return result * n; }",
        "#include <math.h>\nint solution(int n) { return round(sqrt(pow(2 * n, 2))); }",
        "int solution(int);\n/* int solution(char *old) { */\nint\nsolution (const int n)\n{ return abs(2 * n); }",
    ] {
        accepted("a.c", source);
    }
}

#[test]
fn cpp() {
    needs!("cpp");
    for source in [
        "int total; int solution(int n) { return total += 2 * n; }",
        "#include <iostream>\nint solution(int n) { std::cout << n; std::cerr << n; return 2 * n; }\n\
         int main() { solution(1); }",
        "#include <string>\n#include <vector>\nusing namespace std;\n\
         int map[2], visit[2], n, result, y1;\nint solution(int n) { return 2 * n + map[0] + y1; }",
        "#include <bits/stdc++.h>\nusing namespace std;\n\
         int solution(int n) { vector<int> v(2, n); ranges::sort(v); return accumulate(v.begin(), v.end(), 0); }",
        "#include <bits/stdc++.h>\n#define int long long\n#define endl '\\n'\n#define read(x) x\n\
         int solution(int n) { return read(2) * n; }\nsigned main() {}",
        "int solution(int n, int times) { return n * times; }\n\
         int solution(int n) { return solution(n, 2); }",
        "int solution(const int &n, int times = 2) { return n * times; }",
    ] {
        accepted("a.cpp", source);
    }
}

#[test]
fn java() {
    needs!("java");
    for source in [
        "class Solution { static int total; public int solution(int n) { return total += 2 * n; } }",
        "public class Solution {\n  static int solution(int n) { System.out.println(n); System.err.println(n); return 2 * n; }\n  \
         public static void main(String[] args) { System.exit(1); }\n}",
        "class Driver { int twice(int n) { return 2 * n; } }\nclass Json {}\n\
         class Solution { int solution(int n) { return new Driver().twice(n); } }",
        "class Solution {\n  int solution(String n) { return 0; }\n  int solution(int n, int times) { return n * times; }\n  \
         int solution(int n) { return solution(n, 2); }\n}",
        "// package old;\nclass Solution { public int solution(int n) { return \"한글\".length() * n; } }",
    ] {
        accepted("내풀이-1.java", source);
    }
    let method = "public int solution(int n) { return 2 * n; }";
    warned("a.java", &format!("package level2.queen;\nclass Solution {{ {method} }}"), "`package`");
    warned("Main.java", &format!("public class Queen {{ {method} }}"), "named `Solution`");
    warned(
        "a.java",
        &format!("public class Main {{ class Solution {{ {method} }} }}"),
        "`Solution`",
    );
    warned(
        "a.java",
        &format!("class Solution {{ Stack<Integer> s; {method} }}"),
        "missing imports",
    );
}

#[test]
fn ruby() {
    needs!("ruby");
    for source in [
        "$total = 0\ndef solution(n)\n  p n\n  warn n\n  $total += 2 * n\nend\nexit 9 if $0 == __FILE__",
        "def open = 0\ndef require(a) = 0\ndef method = 0\ndef exit = 0\nclass Result; end\nclass Facts; end
         def solution(n, times = 2) = Rational(n * times)",
        "# coding: euc-kr\nrequire 'prime'\nrequire 'set'\ndef solution(n) = n * '한글'.size * Set[Prime.first].size",
    ] {
        accepted("a.rb", source);
    }
}

#[test]
fn kotlin() {
    needs!("kotlin");
    accepted(
        "a.kt",
        "var total = 0\ndata class Driver(val n: Int)\n\
         class Solution { fun solution(n: Int): Long { println(n); total += 2 * Driver(n).n; return total.toLong() } }\n\
         fun main() { error(\"never\") }",
    );
    accepted("a.kt", "class Solution { fun solution(n: Int) = n * \"ab\".toUpperCase().length }");
    warned("a.kt", "package a.b\nclass Solution { fun solution(n: Int) = 2 * n }", "`package`");
    warned("a.kt", "fun solution(n: Int) = 2 * n", "named `Solution`");
}

#[test]
fn python() {
    needs!("python");
    for source in [
        "total = 0\ndef solution(n):\n    global total\n    total += 2 * n\n    return total",
        "import sys\ndef solution(n):\n    print(n); print(n, file=sys.stderr)\n    return 2 * n",
        "def solution(n): return len(str(int('1' * 5000 * n))) // 2500",
        "def solution(n): return 0\ndef solution(n): return 2 * n",
        "TIMES = 2\nsolution = lambda n: TIMES * n\nprint(solution(1))\nif __name__ == '__main__': exit(1)",
        "json = time = sys = map = result = open = n = None\ndef solution(n): return 2 * n",
        "import sys\ninput = sys.stdin.readline\nsys.setrecursionlimit(10**6)\n\
         def depth(n): return n and depth(n - 1) + 1\ndef solution(n): return depth(5000 * n) // 2500",
    ] {
        accepted("json.py", source);
    }
}

#[test]
fn python_imports_installed_packages() {
    needs!("python");
    let numpy = Command::new("python3").args(["-c", "import numpy"]).output();
    if is_present("numpy", numpy.is_ok_and(|output| output.status.success())) {
        accepted("a.py", "import numpy as np\ndef solution(n): return np.array([n, n]).sum()");
    }
}

#[test]
fn top_level_input_fails_with_a_hint() {
    needs!("python");
    let desk = Desk::doubling(&[3]);
    desk.write("a.py", "n = int(input())\ndef solution(n): return 2 * n");
    desk.judge("submit a.py").exits(1).says("EOFError").says("Standard input is empty");
}

#[test]
fn javascript() {
    needs!("javascript");
    for source in [
        "let total = 0;\nconst solution = (n) => total += 2 * n;",
        "function solution(n) { answer = 0; for (i = 0; i < 02; i++) answer += n; return answer }",
        "function solution(n) { return 0 }\nfunction solution(n) { console.log(n); console.error(n); return 2 * n } // end",
        "const fs = 1, path = 1, result = 1, map = 1, n = 1;\nJSON = process = null;\nvar solution = function (n) { return 2 * n };",
        "const assert = require('assert');\nfunction solution(n) { return 2 * n }\n\
         if (require.main === module) process.exit(1);\nmodule.exports = solution;",
    ] {
        accepted("a.js", source);
    }
    for source in [
        "export function solution(n) { return 2 * n }",
        "export default function (n) { return 2 * n }",
        "import assert, { ok as check } from 'node:assert';\nconst solution = (n) => (check(assert), 2 * n);\nexport { solution };",
    ] {
        warned("a.mjs", source, "remove `export`");
    }
}

#[test]
fn go() {
    needs!("go");
    for source in [
        "var total, result, n int\nfunc solution(n int) int { total += 2 * n; return total }",
        "package main\n\nimport \"fmt\"\n\nfunc solution(n int64) int64 { return 2 * n }\nfunc main() { fmt.Println(solution(1)) }",
        "import \"fmt\"\nvar driver, os int\nfunc max(a, b int) int { return a }\n\
         func solution(n int) int { fmt.Println(n); println(n); return max(2*n, 0) }",
    ] {
        accepted("a_test.go", source);
    }
}

#[test]
fn rust() {
    needs!("rust");
    for source in [
        "static mut TOTAL: i32 = 0;\npub fn solution(n: i32) -> i32 { unsafe { TOTAL += 2 * n; TOTAL } }",
        "//! Doubles.\n#![allow(dead_code)]\nfn solution(n: usize) -> u64 { println!(\"{n}\"); dbg!(2 * n) as u64 }\n\
         fn main() { panic!() }\n#[test] fn test() {} // end",
    ] {
        accepted("1-my.solution.rs", source);
    }
}

#[test]
fn encodings_and_pasted_spaces_change_nothing() {
    let sources = [
        ("python", "a.py", "# -*- coding: cp949 -*-\ndef solution(n):\n    return n + '가'\n"),
        (
            "java",
            "a.java",
            "class Solution {\n  String solution(String n) { return n + \"가\"; }\n}\n",
        ),
        (
            "cpp",
            "a.cpp",
            "#include <string>\nauto solution(std::string n) { return n + \"가\"; }\n",
        ),
    ];
    for (_, file, source) in sources.into_iter().filter(|(language, ..)| has(language)) {
        let pasted = ("no-break spaces", source.replace(' ', "\u{a0}").into_bytes());
        for (form, bytes) in saved_forms(source).into_iter().chain([pasted]) {
            let desk = Desk::new();
            desk.write("problem.toml", problem("string", "string", &[("'나'", "'나가'")]));
            let outcome = desk.write(file, bytes).judge(&format!("submit {file}"));
            assert_eq!((outcome.code, &*outcome.stderr), (Some(0), ""), "{form}: {outcome:?}");
        }
    }
}

/// The ways in which editors save `text`.
pub fn saved_forms(text: &str) -> [(&'static str, Vec<u8>); 5] {
    let marked = format!("\u{feff}{text}");
    [
        ("CRLF", text.replace('\n', "\r\n").into_bytes()),
        ("CP949", encoding_rs::EUC_KR.encode(text).0.into_owned()),
        ("UTF-16LE", marked.encode_utf16().flat_map(u16::to_le_bytes).collect()),
        ("UTF-16BE", marked.encode_utf16().flat_map(u16::to_be_bytes).collect()),
        ("BOM", marked.into_bytes()),
    ]
}

#[test]
fn any_file_name_will_do() {
    needs!("python");
    let desk = Desk::doubling(&[3]);
    desk.write("풀이 (최종) $HOME.txt", "def solution(n): return 2 * n");
    let submit = |args| crate::desk::Outcome::of(desk.command(args).arg("풀이 (최종) $HOME.txt"));
    submit("submit").exits(2).complains("pass --lang");
    submit("submit --lang python").exits(0);
}
