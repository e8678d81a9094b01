//! Each verdict, in each language: a case's `n` picks what the solution does.

use crate::desk::Desk;

const VERDICTS: [&str; 6] =
    ["passed", "wrong_answer", "runtime_error", "time_limit", "memory_limit", "output_limit"];

fn gives_each_verdict(file: &str, source: &str) {
    let desk = Desk::with_cases(&[0, 1, 2, 3, 4, 5]);
    desk.write(file, source);
    let report = desk.json(&format!("judge submit {file} --time-limit 3000 --memory-limit 200"), 1);
    let cases = report["cases"].as_array().unwrap();
    let verdicts: Vec<_> = cases.iter().map(|case| case["verdict"].as_str().unwrap()).collect();
    assert_eq!(verdicts, VERDICTS, "{report:#}");

    let printed = desk.json(&format!("judge run {file} --case 1"), 0);
    assert_eq!(printed["cases"][0]["stdout"], "안녕\n", "{printed:#}");

    let crashed = desk.json(&format!("judge run {file} --case 3 --explain-time 60"), 1);
    let findings = crashed["findings"].as_array().unwrap();
    let crash = findings.iter().find(|finding| finding["kind"] == "crash");
    let line = source.lines().position(|line| line.ends_with("crash")).unwrap() + 1;
    assert_eq!(crash.map(|crash| &crash["line"]), Some(&line.into()), "{crashed:#}");
}

#[test]
#[ignore = "needs a package"]
fn in_python() {
    let source = "def depth(n):
    return n and 1 + depth(n - 1)
def solution(n):
    print('안녕')
    if n == 2:
        return [][n]  # crash
    while n == 3:
        pass
    kept = []
    while n == 4:
        kept.append(b'x' * 10**7)
    while n == 5:
        print('x' * 10**5)
    __import__('sys').setrecursionlimit(10**6)
    return '가' + str(depth(100_000) - 100_000)
";
    gives_each_verdict("풀이.py", source);
}

#[test]
#[ignore = "needs a package"]
fn in_java() {
    let source = r#"import java.util.*;
class Solution {
    int depth(int n) { return n == 0 ? 0 : 1 + depth(n - 1); }
    public String solution(int n) {
        System.out.println("안녕");
        if (n == 2) return (new String[0])[n]; // crash
        while (n == 3) { }
        List<byte[]> kept = new ArrayList<>();
        while (n == 4) kept.add("x".repeat(1_000_000).getBytes());
        while (n == 5) System.out.println("x".repeat(100_000));
        return "가" + (depth(100_000) - 100_000);
    }
}"#;
    gives_each_verdict("풀이.java", source);
}

#[test]
#[ignore = "needs a package"]
fn in_javascript() {
    let source = "const depth = (n) => n && 1 + depth(n - 1);
function solution(n) {
    console.log('안녕');
    if (n === 2) return [][n].length; // crash
    while (n === 3);
    const kept = [];
    while (n === 4) kept.push(new Array(1e6).fill(n));
    while (n === 5) console.log('x'.repeat(1e5));
    return '가' + (depth(50000) - 50000);
}";
    gives_each_verdict("풀이.js", source);
}

#[test]
#[ignore = "needs a package"]
fn in_go() {
    let source = r#"import ("fmt"; "strings")
func solution(n int) string {
    fmt.Println("안녕")
    var kept []string
    if n == 2 { return kept[n] } // crash
    for n == 3 { }
    for n == 4 { kept = append(kept, strings.Repeat("x", 1e7)) }
    for n == 5 { fmt.Println(strings.Repeat("x", 1e5)) }
    return "가0"
}"#;
    gives_each_verdict("풀이.go", source);
}
