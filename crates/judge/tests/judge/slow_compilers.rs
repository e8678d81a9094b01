//! C# and Scala take long to compile, so each build here covers what several do in other languages.

use serde_json::{Value, json};

use crate::desk::{Desk, problem, verdicts};
use crate::snippets::{cases, ended};

/// A parameter of each type, some with names that a starter cannot keep.
fn every_type() -> Vec<(String, String, Value)> {
    let mut names = ["class", "object", "type", "int", "answer", "Vector", "_"].into_iter();
    let mut params = Vec::new();
    for (scalar, items) in crate::types::scalars("") {
        let table = json!([items, items]);
        let values = [items[0].clone(), items, table.clone(), json!([table, table, table])];
        let empties = [(2, json!([[], []])), (3, json!([]))];
        for (depth, value) in values.into_iter().enumerate().chain(empties) {
            let name = names.next().map_or(format!("p{}", params.len()), str::to_owned);
            params.push((name, format!("{scalar}{}", "[]".repeat(depth)), value));
        }
    }
    params
}

in_every_language!(the_starter_takes_every_type_and_each_comes_back: csharp "cs", scala "scala");
fn the_starter_takes_every_type_and_each_comes_back(language: &str, extension: &str) {
    let params = every_type();
    let list = |item: fn(&(String, String, Value)) -> String| {
        params.iter().map(item).collect::<Vec<_>>().join(", ")
    };
    let problem = format!(
        "title = 'T'\n[signature]\nparams = [{}]\nreturns = 'long[][]'\n\
         [[cases]]\ninput = {{ {} }}\nexpected = []\n",
        list(|(name, ty, _)| format!("{{ name = '{name}', type = '{ty}' }}")),
        list(|(name, _, value)| format!("{name} = {value}"))
    );
    let (desk, file) = (Desk::new(), format!("a.{extension}"));
    desk.write("problem.toml", problem).judge(&format!("new . -o {file}")).exits(0);

    let starter = desk.read(&file);
    let declared = starter.split(['(', ')']).nth(1).unwrap().split(", ");
    let word = if language == "scala" { 0 } else { 1 };
    let names: Vec<_> = declared.map(|it| it.split([' ', ':']).nth(word).unwrap()).collect();
    let names = names.join(", ");
    let echo = match language {
        "scala" => (starter.replace("): Vector[Vector[Long]] =", "): Any ="))
            .replace("return answer", &format!("List({names})")),
        _ => (starter.replace("public long[,]", "public object"))
            .replace("return answer", &format!("return new object[] {{ {names} }}")),
    };
    let report = desk.write(&file, echo).submit(&format!("{file} --strict"));
    let sent: Vec<_> = params.into_iter().map(|(.., value)| value).collect();
    // C# writes a whole double as an integer, which compares equal.
    let text = |value: &Value| value.to_string().replace("3.0", "3");
    assert_eq!(text(&report["cases"][0]["actual"]), text(&json!(sent)), "{report}");
}

#[test]
fn scala_takes_the_older_syntax_and_the_declared_numbers() {
    needs!("scala");
    let desk = Desk::new();
    desk.write("problem.toml", problem("int[][]", "int", &[("[[1, 2], [], [3]]", "6")]));
    desk.write(
        "a.scala",
        "package week1\nclass Solution {\n  def show(text: String) { print(text) }; lazy val word = \"한\"
          def solution(n: List[Vector[Long]]) = { show(word); BigInt(n.flatten.sum) }\n}",
    );
    let outcome = desk.judge("submit a.scala --format json").exits(0);
    let report = outcome.json();
    assert_eq!([&report["cases"][0]["stdout"], &report["cases"][0]["stderr"]], ["한", ""]);
    let warnings = report["warnings"].to_string();
    assert!(warnings.contains("`package`") && warnings.contains("`object Solution`"), "{warnings}");
}

#[test]
fn csharp_takes_rows_that_differ_only_as_an_array_of_arrays() {
    needs!("csharp");
    let desk = Desk::new();
    desk.write("problem.toml", problem("int[][]", "int", &[("[[1], [2, 3]]", "2")]));
    desk.write("a.cs", "public class Solution { public int solution(int[,] n) => 2; }");
    desk.judge("submit a.cs").exits(2).complains("`int[][]` for `int[,]`");
    desk.judge("debug a.cs -o copy").exits(2).complains("`int[][]` for `int[,]`");

    desk.judge("new triangle-path --lang csharp").exits(0);
    assert!(desk.read("triangle-path.cs").contains("solution(int[][] triangle)"));
    let report = desk.judge("run triangle-path.cs --strict --format json").json();
    assert_eq!(report["cases"][0]["actual"], 0, "{report:#}");
}

#[test]
fn csharp_takes_what_mono_and_an_editor_do() {
    needs!("csharp");
    let desk = Desk::doubling(&[3, 4]);
    desk.write(
        "a.cs",
        "using System.Runtime.Remoting.Messaging;\nnamespace Week1 {
        class PriorityQueue<A, B> { public static long total; }\nclass Queen {
        static void Main() { Environment.Exit(9); }\n static int solution(string n) => 0;
        static long solution(long n, int times = 2) {
            Console.Clear(); return PriorityQueue<int, int>.total += new[] { n }.Sum() * times; } } }",
    );
    assert_eq!(verdicts(&desk.submit("a.cs")), ["passed"; 2]);
    desk.judge("submit a.cs --strict").exits(1).says("outside any `namespace`").says("`using`");
}

#[test]
fn a_csharp_program_needs_a_main() {
    needs!("csharp");
    let desk = Desk::new();
    desk.write("a.cs", "class Example {}").judge("run a.cs -p 181952").exits(1).says("void Main()");
}

#[test]
fn csharp_names_a_cause_only_when_it_is_real() {
    needs!("csharp");
    let source = r#"using System; public class Solution { public int solution(int n) {
        if (n == 1) Console.Write("한");
        if (n == 1) throw new Exception("OutOfMemoryException Stack overflow.\n   at Solution");
        if (n == 2) return new long[int.MaxValue - 99].Length;
        if (n == 3) return Console.Read();
        return solution(n) + 1;
    } }"#;
    let [thrown, too_large, reading, too_deep] = cases("cs", source, [1, 2, 3, 4], "");
    ended(&thrown, "runtime_error", &[]);
    assert_eq!(thrown.printed("stdout"), "한");
    assert!(!thrown.printed("stderr").to_lowercase().contains("judge"), "{thrown:?}");
    ended(&too_large, "memory_limit", &["needed more than"]);
    ended(&reading, "wrong_answer", &["Standard input is empty"]);
    ended(&too_deep, "runtime_error", &["recursion is too deep"]);
}
