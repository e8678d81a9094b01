//! Every type goes through every language and comes back the same.

use regex_lite::Regex;
use serde_json::{Value, json};

use crate::desk::{Desk, problem, verdicts};

pub fn scalars(language: &str) -> [(&'static str, Value); 5] {
    let longs = match language {
        "javascript" => json!([1_i64 << 53, -(1_i64 << 53), 0]),
        _ => json!([i64::MAX, i64::MIN, 0]),
    };
    [
        ("int", json!([i32::MAX, i32::MIN, 0])),
        ("long", longs),
        ("double", json!([0.1, -2.5e-300, 1.7976931348623157e308, 3.0])),
        ("bool", json!([true, false])),
        ("string", json!(["한글 😀", "\"quoted\" 'and' \\back\\n", "two\nlines\r\t$x %s", ""])),
    ]
}

/// Values of `depth` dimensions: full, empty and, but for C, jagged.
fn values(items: &Value, depth: usize, language: &str) -> Vec<Value> {
    let first = &items[0];
    match (depth, language) {
        (0, _) => items.as_array().unwrap().clone(),
        (1, _) => vec![items.clone(), json!([])],
        (2, "c") => vec![json!([items, items]), json!([[], []]), json!([])],
        (2, _) => vec![json!([items, [], [first]]), json!([])],
        (_, "c") => vec![json!([[items, items, items], [items, items, items]]), json!([])],
        _ => vec![json!([[items, []], [], [[first]]]), json!([])],
    }
}

/// Turns the starter code into a function that returns its argument.
fn echo(starter: &str, language: &str) -> String {
    let (ending, replacement) = match language {
        "rust" => (r"(?m)^    .*", "    n"),
        "c" => (r"return answer", "return (__typeof__(answer))n"),
        "go" => (r"return .*", "return n"),
        _ => (r"return answer", "return n"),
    };
    Regex::new(ending).unwrap().replace(starter, replacement).into_owned()
}

in_every_language!(every_type_comes_back);
fn every_type_comes_back(language: &str, extension: &str) {
    for (index, (scalar, items)) in scalars(language).into_iter().enumerate() {
        // Kotlin compiles slowly, and Java tries every type on the same driver.
        for depth in (0..=3).filter(|depth| language != "kotlin" || *depth == (index + 1) % 4) {
            let ty = format!("{scalar}{}", "[]".repeat(depth));
            let sent = values(&items, depth, language);
            let cases: Vec<_> =
                sent.iter().map(|value| (value.to_string(), value.to_string())).collect();
            let (desk, file) = (Desk::new(), format!("echo.{extension}"));
            desk.write("problem.toml", problem(&ty, &ty, &cases) + "[answer]\ntolerance = 0\n");
            desk.judge(&format!("new . -o {file}")).exits(0);
            desk.write(&file, echo(&desk.read(&file), language));
            let report = desk.submit(&file);
            assert_eq!(verdicts(&report), vec!["passed"; sent.len()], "{ty}: {report:#}");
        }
    }
}

in_every_language!(a_million_integers_come_back);
fn a_million_integers_come_back(language: &str, extension: &str) {
    needs!("python");
    let (desk, file) = (Desk::new(), format!("echo.{extension}"));
    let generated = "[[cases]]\ngenerate = { seed = 1, size = 1000000 }\n\
        [programs]\ngenerator = \"generator.py\"\nreference = \"reference.py\"\n";
    desk.write("problem.toml", problem("int[]", "int[]", &[("[1]", "[1]")]) + generated);
    desk.write("generator.py", "def solution(seed, size, shape): return [list(range(size))]");
    desk.write("reference.py", "def solution(n): return n");
    desk.judge(&format!("new . -o {file}")).exits(0);
    desk.write(&file, echo(&desk.read(&file), language));
    desk.judge(&format!("submit {file}")).exits(0).says("Test 2 〉\tPassed");
}

#[test]
fn javascript_returns_all_64_bits_as_a_bigint() {
    needs!("javascript");
    let desk = Desk::new();
    desk.write("problem.toml", problem("int", "long", &[("1", i64::MAX.to_string())]));
    desk.write("exact.js", "const solution = (n) => 2n ** 63n - BigInt(n);");
    desk.write("rounded.js", "const solution = (n) => 2 ** 63 - n;");
    assert_eq!(desk.submit("exact.js")["cases"][0]["actual"], i64::MAX);
    assert_eq!(desk.submit("rounded.js")["verdict"], "wrong_answer");
}

#[test]
fn javascript_warns_of_arguments_that_it_rounds() {
    needs!("javascript");
    let desk = Desk::new();
    desk.write("problem.toml", problem("long", "bool", &[(i64::MAX.to_string(), "true")]));
    desk.write("a.js", "const solution = (n) => n > 0;");
    desk.judge("submit a.js").exits(0).complains("beyond 2^53");
}

#[test]
fn c_refuses_a_jagged_argument_by_name() {
    needs!("c");
    let desk = Desk::new();
    desk.write("problem.toml", problem("int[][]", "int", &[("[[1], [2, 3]]", "0")]));
    desk.judge("new . -o a.c").exits(0);
    desk.judge("submit a.c").exits(2).complains("rows of different lengths");
}

#[test]
fn results_compare_by_value() {
    let (right, wrong) = ("passed", "wrong_answer");
    let python = |body: &str| ("python", "a.py", format!("def solution(n): return {body}"));
    let script = |body: &str| ("javascript", "a.js", format!("const solution = (n) => {body};"));
    let java = |method: &str| {
        ("java", "a.java", format!("import java.util.*; class Solution {{ {method} }}"))
    };
    let cpp = |function: &str| ("cpp", "a.cpp", format!("#include <vector>\n{function}"));
    let table = [
        ("int", "12", python("12.0"), right),
        ("int", "12", python("12.5"), wrong),
        ("int", "1", python("True"), wrong),
        ("int", "1", python("'1'"), wrong),
        ("int", "1", python("None"), wrong),
        ("int", "1", python("10**5000"), wrong),
        ("bool", "true", python("1"), wrong),
        ("int[]", "[1, 2]", python("(1, 2)"), right),
        ("int[]", "[1, 2]", python("{1, 2}"), wrong),
        ("int[]", "[1, 2]", python("[1]"), wrong),
        ("int[]", "[1, 2]", python("[1, 2, 3]"), wrong),
        ("string", "\"abc\"", python("'ab'"), wrong),
        ("double", "5", python("5.0000001"), right),
        ("double", "5", python("5.0001"), wrong),
        ("double", "5", python("float('nan')"), wrong),
        ("int", "5", script("5n"), right),
        ("int[]", "[1, 2]", script("new Int32Array([1, 2])"), right),
        ("int[]", "[1, 0, 2]", script("[1, , 2]"), wrong),
        ("double", "0", script("NaN"), wrong),
        ("int[]", "[1]", java("List<Integer> solution(int n) { return List.of(n); }"), right),
        ("int[]", "[1]", java("List solution(int n) { return List.of(n); }"), right),
        ("int", "1", java("long solution(long n) { return n; }"), right),
        ("double", "0", java("double solution(int n) { return Double.NaN; }"), wrong),
        ("int[]", "[1]", cpp("std::vector<long long> solution(long n) { return {n}; }"), right),
        ("int", "1", cpp("bool solution(int n) { return true; }"), wrong),
        ("int", "1", ("c", "a.c", "long long solution(long long n) { return n; }".into()), right),
    ];
    for (returns, expected, (language, file, source), verdict) in table {
        if crate::toolchains::has(language) {
            let desk = Desk::new();
            desk.write("problem.toml", problem("int", returns, &[("1", expected)]));
            let report = desk.write(file, &source).submit(file);
            assert_eq!(report["verdict"], verdict, "{source}\n{report:#}");
        }
    }
}
