//! Tasks that are a whole program on standard input and output.

use serde_json::json;

use crate::desk::{Desk, Outcome, verdicts};

/// Print each number divided by `k`, one a line.
const PROBLEM: &str = r#"title = "Quotients"
programs.reference = "reference.py"

[signature]
stdin = "{len(numbers)} {k}\n{numbers}"
params = [
    { name = "numbers", type = "int[]", min = 0, max = 1000000, len = [1, 20000] },
    { name = "k", type = "int", min = 1, max = 9 },
]

[[cases]]
input = { numbers = [8, 3], k = 2 }
expected = "4 \r\n1\n\n"
sample = true

[[cases]]
draw = { seed = 1, size = 20000 }
"#;

fn desk() -> Desk {
    let desk = Desk::new();
    desk.write("problem.toml", PROBLEM).write("reference.py", right("python"));
    desk
}

/// Each is written in a way of its language's own, and divides on its third line.
fn right(language: &str) -> &'static str {
    match language {
        "c" => "#include <stdio.h>\nvoid main() { int n, k, x; scanf(\"%d %d\", &n, &k);
            while (scanf(\"%d\", &x) == 1) printf(\"%d \\n\", x / k);\n}",
        "cpp" => "#include <iostream>\nint main() { std::ios::sync_with_stdio(false); int n, k, x; std::cin >> n >> k;
            while (std::cin >> x) std::cout << x / k << '\\n';\n    exit(0); }",
        "java" => "import java.util.*;\npublic class Solution { public static void main(String[] args) { Scanner in = new Scanner(System.in);
            int n = in.nextInt(), k = in.nextInt(); StringBuilder out = new StringBuilder(); while (n-- > 0) out.append(in.nextInt() / k).append(\"\\r\\n\");
            new Thread(() -> System.out.print(out)).start(); } }",
        "kotlin" => "fun main() {\n    val k = readLine()!!.split(' ')[1].toInt()
            for (x in readLine()!!.split(' ')) println(x.toInt() / k)\n}",
        "python" => "if __name__ == '__main__':\n    n, k, *numbers = map(int, open(0).read().split())
    for x in numbers: print(x // k)\n    exit()",
        "javascript" => "const words = []; const lines = require('readline').createInterface({ input: process.stdin });
            if (require.main === module) lines.on('line', (line) => words.push(...line.split(' ').map(BigInt))).on('close', () => {
            const k = words[1]; for (const x of words.slice(2)) console.log(`${x / k}`);\n});",
        "csharp" => "using System; class Example { static void Main() { Console.Clear();
            int k = int.Parse(Console.ReadLine().Split(' ')[1]);
            foreach (var x in Console.ReadLine().Split(' ')) Console.WriteLine(int.Parse(x) / k);\n} }",
        "ruby" => "if __FILE__ == $0\n  k = gets.split[1].to_i\n  gets.split.each { |x| puts x.to_i / k }\n  exit\nend",
        "go" => "package main; import (\"bufio\"; \"fmt\"; \"os\")\nfunc main() { in, out := bufio.NewReader(os.Stdin), bufio.NewWriter(os.Stdout); defer out.Flush()
            var n, k, x int; fmt.Fscan(in, &n, &k); for ; n > 0; n-- { fmt.Fscan(in, &x); fmt.Fprintln(out, x / k) }\n}",
        _ => "fn main() -> std::io::Result<()> {\n    let words: Vec<i32> = std::io::read_to_string(std::io::stdin())?.split_whitespace().map(|it| it.parse().unwrap()).collect();
            let k = words[1]; words[2..].iter().for_each(|x| println!(\"{}\", x / k));\n    Ok(()) }",
    }
}

in_every_language!(a_program_is_judged_by_all_that_it_prints, and csharp "cs");
fn a_program_is_judged_by_all_that_it_prints(language: &str, extension: &str) {
    needs!("python");
    let (desk, file) = (desk(), format!("a.{extension}"));
    let report = desk.write(&file, right(language)).submit(&format!("{file} --strict"));
    assert_eq!(verdicts(&report), ["passed"; 2], "{}", report["cases"][0]);
    let case = &report["cases"][0];
    assert_eq!(json!([case["stdin"], case["expected"]]), json!(["2 2\n8 3", "4\n1"]));
    assert!(report["cases"][1]["actual"].as_str().unwrap().len() > 1 << 16);
}

in_every_language!(a_crash_is_found_on_its_line);
fn a_crash_is_found_on_its_line(language: &str, extension: &str) {
    needs!("python");
    let zero = if language == "javascript" { "/ (k - 2n)" } else { "/ (k - 2)" };
    let (desk, file) = (desk(), format!("a.{extension}"));
    desk.write(&file, right(language).replace("/ k", zero));
    let report = desk.submit(&format!("{file} --explain-time 60"));
    assert_eq!(report["verdict"], "runtime_error");
    let crash = report["findings"].as_array().unwrap().iter().find(|it| it["kind"] == "crash");
    assert_eq!(crash.map(|crash| &crash["line"]), Some(&json!(3)), "{}", report["findings"]);
}

in_every_language!(the_starter_reads_the_input, and csharp "cs", scala "scala");
fn the_starter_reads_the_input(language: &str, extension: &str) {
    let desk = Desk::new();
    let param = |name, ty| format!("{{ name = '{name}', type = '{ty}' }}");
    let word = "{ name = 'input', type = 'string', alphabet = 'ab', len = [1, 2] }";
    let params = [param("a", "int"), param("sc", "long"), param("words", "double")].join(", ");
    let problem = format!(
        "title = 'T'\n[signature]\nstdin = \"{{a}} {{input}}\\n{{sc}}\\n{{words}}\"\nparams = [{params}, {word}]
        [[cases]]\ninput = {{ a = 1, input = 'ab', sc = 5000000000, words = 0.5 }}\nexpected = 'x'"
    );
    desk.write("t/problem.toml", problem).judge(&format!("new t --lang {language}")).exits(0);
    desk.judge(&format!("run t.{extension} --strict")).exits(1).says("It printed nothing");
}

#[cfg(unix)]
in_every_language!(the_copy_for_a_debugger_runs_by_its_command);
#[cfg(unix)]
fn the_copy_for_a_debugger_runs_by_its_command(language: &str, extension: &str) {
    needs!("python");
    let (desk, file) = (desk(), format!("a.{extension}"));
    let debug = desk.write(&file, right(language)).judge(&format!("debug {file} -o copy"));
    let printed = crate::debug::follow(&desk, debug).stdout;
    assert_eq!(printed.split_whitespace().collect::<Vec<_>>(), ["4", "1"]);
}

#[test]
fn a_wrong_output_is_explained_by_line_and_can_be_run_again() {
    needs!("python");
    let desk = desk();
    desk.write("a.py", right("python").replace("in numbers", "in numbers[:2]"));
    let outcome = desk.judge("submit a.py").exits(1);
    outcome
        .says("line 3, character 1; the output has 2 line(s), not 20000")
        .says(r#"--input '"3 1\n0 0 0"'"#);
    for input in [r#""3 1\n0 0 0""#, "3 1\n0 0 0\n"] {
        let again = Outcome::of(desk.command("run a.py --input").arg(input));
        again.exits(1).says(r#"The result "0\n0" differs from the expected "0\n0\n0""#);
    }
    desk.judge("run a.py --input 3").exits(2).complains("line 1: k: expected one int");
}

#[test]
fn a_slow_program_gets_its_hot_line() {
    needs!("python", "javascript", "java", "cpp");
    for (language, extension, slow) in [
        ("python", "py", "/ (k + 0 * sum(numbers * 9))"),
        ("javascript", "js", "/ words.reduce((k, y) => k + y * 0n, k)"),
        ("java", "java", "/ (k + out.toString().replace(\"1\", \"2\").indexOf('x') + 1)"),
        ("cpp", "cpp", "/ [&] { volatile int i = 0; while (i < 9 * n) i = i + 1; return k; }()"),
    ] {
        let (desk, file) = (desk(), format!("a.{extension}"));
        desk.write(&file, right(language).replace("/ k", slow));
        let report = desk.submit(&format!("{file} --explain-time 60 --time-limit 500 --excerpts"));
        let hot = report["findings"].as_array().unwrap().iter().find(|it| it["kind"] == "hot_line");
        assert_eq!(
            hot.map(|hot| &hot["line"]),
            Some(&json!(3)),
            "{language}: {}",
            report["findings"]
        );
    }
}

#[test]
fn a_function_is_told_that_a_program_is_wanted() {
    needs!("c");
    let desk = Desk::new();
    desk.write("a.c", "int solution(int n) { return n; }");
    desk.judge("run a.c -p 120823").exits(1).says("found no `main`").says("scanf(\"%d\", &n);");
}

#[test]
fn show_and_list_tell_the_kind() {
    let desk = desk();
    desk.judge("show .")
        .says("len(numbers) k\nnumbers[0] numbers[1] …\n")
        .says("#1\n    2 2\n    8 3\n");
    assert_eq!(desk.judge("list 12969 --format json").json()["problems"][0]["kind"], "stdio");
}

#[test]
fn a_lesson_that_cannot_be_judged_says_why() {
    let desk = Desk::new();
    desk.judge("show 451808").exits(2).complains("it is interactive");
    desk.judge("new 250133 --lang c --locale ko").exits(2).complains("빈칸만 채우는");
    desk.write("451808/a.py", "def solution(n, submit): pass");
    desk.judge("run 451808/a.py").exits(2).complains("solve this one on the site");
    desk.judge("verify").says("its lesson is interactive");
}
