//! `judge debug`: its copy is run by the command that it prints.

use std::process::Command;

use serde_json::json;

use crate::desk::{Desk, Outcome};
use crate::own_inputs::{given, sum_between};

const WORDS: &str = r#"["한글", "\"a\" 'b' \\n $c %s ??/", "d\ne", ""]"#;

/// Returns `words` if the other arguments have arrived whole. Each has a leftover `main`.
fn solution(language: &str) -> &'static str {
    match language {
        "c" => {
            "#include <stdbool.h>\n#include <string.h>\nint main(void) { return 9; }
char **solution(const char *words[], size_t n, long long **grid, size_t rows, size_t cols, const char *text, bool on, double x) {
    return grid[rows - 1][cols - 1] == 5000089999 && strlen(text) == 120000 && on && x == 0.5 ? (char **)words : 0; // here
}"
        }
        "cpp" => {
            "#include <string>\n#include <vector>\nusing namespace std;\nint main() { return 9; }
vector<string> solution(vector<string> words, const vector<vector<long long>>& grid, string text, bool on, double x) {
    return grid[299][299] == 5000089999 && text.size() == 120000 && on && x == 0.5 ? words : vector<string>(); // here
}"
        }
        "java" => {
            "package study.week1;\npublic class 연습 {\n    public static void main(String[] args) { System.exit(9); }
    private String[] solution(String[] words, long[][] grid, String text, boolean on, double x) {
        return grid[299][299] == 5000089999L && text.length() == 60000 && on && x == 0.5 ? words : null; // here
    }\n}"
        }
        "kotlin" => {
            "package study.week1\nfun main() { System.exit(9) }\nclass Solution {
    fun solution(words: Array<String>, grid: Array<LongArray>, text: String, on: Boolean, x: Double) =
        words.takeIf { grid[299][299] == 5000089999 && text.length == 60000 && on && x == 0.5 } // here\n}"
        }
        "python" => {
            "def solution(words, grid, text, on, x):
    return grid[299][299] == 5000089999 and len(text) == 60000 and on is True and x == 0.5 and words  # here
if __name__ == '__main__':\n    exit(9)"
        }
        "javascript" => {
            "function solution(words, grid, text, on, x) {
    return grid[299][299] === 5000089999 && text.length === 60000 && on && x === 0.5 && words; // here
}\nif (require.main === module) process.exit(9);"
        }
        "go" => {
            "package week1\nimport \"os\"\nfunc main() { os.Exit(9) }
func solution(words []string, grid [][]int64, text string, on bool, x float64) []string {
    if grid[299][299] == 5000089999 && len(text) == 120000 && on && x == 0.5 { return words } // here
    return nil\n}"
        }
        "csharp" => {
            "namespace Week1 {\nclass 연습 {\n    static void Main() { System.Environment.Exit(9); }
    string[] solution(string[] words, long[,] grid, string text, bool on, double x) =>
        grid[299, 299] == 5000089999 && text.Length == 60000 && on && x == 0.5 ? words : null; // here\n}\n}"
        }
        "ruby" => {
            "def solution(words, grid, text, on, x)
    grid[299][299] == 5000089999 && text.size == 60000 && on == true && x == 0.5 && words # here
end\nexit 9 if __FILE__ == $0"
        }
        "scala" => {
            "package week1\nobject Solution {\n    def main(args: Array[String]) { sys.exit(9) }
    def solution(words: Vector[String], grid: Vector[Vector[Long]], text: String, on: Boolean, x: Double) =
        if (grid(299)(299) == 5000089999L && text.length == 60000 && on && x == 0.5) words else Nil // here\n}"
        }
        _ => {
            "fn main() { std::process::exit(9) }
fn solution(words: Vec<String>, grid: Vec<Vec<i64>>, text: String, on: bool, x: f64) -> Vec<String> {
    if grid[299][299] == 5000089999 && text.len() == 120000 && on && x == 0.5 { words } else { vec![] } // here\n}"
        }
    }
}

/// Runs what `debug` printed, in a shell.
pub fn follow(desk: &Desk, debug: Outcome) -> Outcome {
    let command = debug.exits(0).stdout;
    let mut shell = Command::new("sh");
    // conda's `kotlinc` finds itself only in an activated environment.
    if let Ok(kotlinc) = which::which("kotlinc") {
        shell.envs(kotlinc.ancestors().nth(2).map(|prefix| ("CONDA_PREFIX", prefix)));
    }
    // Nor does its `scala`.
    if let Some(scala) = which::which("scala").ok().filter(|_| command.starts_with("scala ")) {
        shell.envs(scala.ancestors().nth(2).map(|prefix| ("CONDA_PREFIX", prefix)));
    }
    shell.env("DOTNET_CLI_TELEMETRY_OPTOUT", "1").env("DOTNET_SYSTEM_GLOBALIZATION_INVARIANT", "1");
    Outcome::of(shell.args(["-c", &command]).current_dir(desk.path("")))
}

in_every_language!(the_copy_makes_the_call, and csharp "cs", scala "scala");
fn the_copy_makes_the_call(language: &str, extension: &str) {
    let row = |row: i64| (0..300).map(|at| 5_000_000_000 + 300 * row + at).collect::<Vec<_>>();
    let (grid, text) = (json!((0..300).map(row).collect::<Vec<_>>()), json!("가\"".repeat(30_000)));
    let problem = format!(
        "title = 'T'\n[signature]\nreturns = 'string[]'\nparams = [{{ name = 'words', type = 'string[]' }},
        {{ name = 'grid', type = 'long[][]' }}, {{ name = 'text', type = 'string' }},
        {{ name = 'on', type = 'bool' }}, {{ name = 'x', type = 'double' }}]
        [[cases]]\ninput = {{ words = {WORDS}, grid = {grid}, text = {text}, on = true, x = 0.5 }}
        expected = {WORDS}"
    );
    let (desk, file, source) = (Desk::new(), format!("a.{extension}"), solution(language));
    desk.write("problem.toml", problem).write(&file, source.replace('\n', "\r\n"));
    // Scala's own launcher breaks on an apostrophe.
    let folder = if language == "scala" { "a $copy" } else { "it's $a copy" };
    let debug = Outcome::of(desk.command(&format!("debug {file} --case 1 -o")).arg(folder));

    let copy = desk.read(&format!("{folder}/{}", desk.list(folder).first().expect(&debug.stderr)));
    let marked_line = |text: &str| text.lines().position(|line| line.ends_with(" here"));
    assert_eq!(marked_line(&copy), marked_line(source));
    follow(&desk, debug).exits(0).says(&format!("Result: {WORDS}\nExpected: {WORDS}\n"));
}

#[test]
fn an_input_gets_the_references_answer_and_no_copy_is_overwritten() {
    needs!("python");
    let desk = sum_between();
    let debug = given(&desk, "debug sum-between.py --locale ko --output=-d", &["-1, -2"]);
    follow(&desk, debug).exits(0).says("from -1\n결괏값: 0\n기댓값: -3\n");

    desk.write("-d/solution.py", "mine");
    desk.judge("debug sum-between.py --output=-d").exits(2).complains("exists already");
    assert_eq!(desk.read("-d/solution.py"), "mine");
}

#[test]
fn a_file_without_a_fitting_solution_gets_no_copy() {
    let desk = Desk::doubling(&[1]);
    desk.write("A.java", "class Solution { int solution(String n) { return 0; } }");
    desk.judge("debug A.java -o out").exits(2).complains("int solution(int n)");
    assert!(!desk.path("out").exists());
}
