//! The reports: the site's text, JSON and JUnit.

use regex_lite::Regex;
use serde_json::json;

use crate::desk::{BANK, Desk, Outcome, problem};

fn without_figures(report: &str) -> String {
    let figures = Regex::new(r"\(\d+\.\d\dms, \d+(\.\d?[1-9])?[MG]B\)").unwrap();
    figures.replace_all(report, "(…)").into_owned()
}

fn n_queen_with_a_wrong_answer() -> Desk {
    let desk = Desk::new();
    desk.copy(format!("{BANK}/n-queen/problem.rs"), "copy/problem.rs");
    desk.copy(format!("{BANK}/n-queen/problem.toml"), "copy/problem.toml");
    desk.write("copy/problem.toml", desk.read("copy/problem.toml").replace("= 92", "= 93"));
    desk
}

#[test]
fn the_solver_scores_100_in_the_sites_words() {
    let cases: String = (1..=12).map(|number| format!("테스트 {number} 〉\t통과 (…)\n")).collect();
    let outcome = Desk::new().judge("--locale ko").exits(0);
    assert_eq!(
        without_figures(&outcome.stdout),
        format!(
            "채점을 시작합니다.\n정확성  테스트\n{cases}채점 결과\n정확성: 100.0\n합계: 100.0 / 100.0\n"
        )
    );
    assert_eq!(outcome.stderr, "");
}

#[test]
fn the_environment_picks_the_language() {
    let desk = Desk::new();
    Outcome::of(desk.command("").env_remove("LC_ALL").env("LC_MESSAGES", "ko_KR.UTF-8"))
        .says("합계");
    Outcome::of(desk.command("").env("LANG", "ko_KR.UTF-8")).says("Total: 100.0 / 100.0");
}

#[test]
fn the_first_failure_is_explained_after_the_score() {
    let outcome = n_queen_with_a_wrong_answer().judge("-p copy").exits(1);
    assert!(without_figures(&outcome.stdout).contains("Test 8 〉\tFailed (…)\nTest 9"));
    outcome.says("Total: 91.7 / 100.0\n\n").says("n = 8\nExpected 〉\t93\nActual 〉\t92\n");
}

#[test]
fn the_json_report_has_the_promised_keys() {
    let mut report = n_queen_with_a_wrong_answer().submit("-p copy");
    let mut case = report["cases"].take()[7].take();
    assert!(case["time_ms"].take().is_f64() && case["memory_bytes"].take().is_u64());
    assert_eq!(
        report,
        json!({ "format": 1, "problem": "copy", "language": "rust", "verdict": "wrong_answer",
            "score": 91.7, "examples_only": false, "warnings": [], "compile_output": "", "cases": null,
            "findings": [] })
    );
    assert_eq!(
        case,
        json!({ "group": "accuracy", "verdict": "wrong_answer", "input": { "n": 8 }, "expected": 93,
            "actual": 92, "time_ms": null, "memory_bytes": null, "stdout": "", "stderr": "" })
    );
}

#[test]
fn groups_restart_their_numbers_and_score_on_their_own() {
    needs!("python");
    let desk = Desk::doubling(&[1, 2, 3]);
    let efficiency = "[[cases]]\ninput = { n = 4 }\nexpected = 8\ngroup = 'efficiency'\nweight = 2\n\
        [[cases]]\ninput = { n = 5 }\nexpected = 10\ngroup = 'efficiency'\n\
        [groups.efficiency]\nscore = 50\ntime_ms = 500\n";
    desk.write("problem.toml", desk.read("problem.toml") + efficiency);
    desk.write("a.py", "def solution(n):\n    while n == 5: pass\n    return 2 * n // (n != 2)");
    let report = without_figures(&desk.judge("submit a.py --locale ko").exits(1).stdout);
    assert_eq!(
        report.split("\n\n").next().unwrap(),
        "채점을 시작합니다.\n정확성  테스트\n테스트 1 〉\t통과 (…)\n테스트 2 〉\t실패 (런타임 에러)\n\
         테스트 3 〉\t통과 (…)\n효율성  테스트\n테스트 1 〉\t통과 (…)\n테스트 2 〉\t실패 (시간 초과)\n\
         채점 결과\n정확성: 33.3\n효율성: 33.3\n합계: 66.7 / 100.0"
    );
}

#[test]
fn run_shows_samples_in_the_sites_words() {
    needs!("python");
    let desk = Desk::new();
    let cases = [("[1, 2, 3, 4]", "[[1, 2], [3, 4]]"), ("[1, 2]", "[[1, 2]]")];
    desk.write("problem.toml", problem("int[]", "int[][]", &cases));
    desk.write("a.py", "def solution(n):\n    if n[2:]: print('debug text')\n    return [n[:2]]");
    desk.judge("run a.py --locale ko").exits(1).says(
        "테스트 1\n입력값 〉\t[1, 2, 3, 4]\n기댓값 〉\t[[1, 2], [3, 4]]\n\
         실행 결과 〉\t실행한 결괏값 [[1,2]]이 기댓값 [[1,2],[3,4]]과 다릅니다.\n출력 〉\tdebug text\n\
         테스트 2\n입력값 〉\t[1, 2]\n기댓값 〉\t[[1, 2]]\n실행 결과 〉\t테스트를 통과하였습니다.\n\
         테스트 결과 (~˘▾˘)~\n2개 중 1개 성공\n",
    );
}

#[test]
fn a_long_wrong_answer_gets_an_index_and_a_short_diff() {
    needs!("python");
    let desk = Desk::new();
    let expected = format!("{:?}", (0..50_000).collect::<Vec<_>>());
    desk.write("problem.toml", problem("int", "int[]", &[("50000", expected)]));
    desk.write("a.py", "def solution(n): return [i for i in range(n) if i != 31337]");
    let outcome = desk.judge("submit a.py").exits(1).says("[31337]");
    assert!(outcome.stdout.len() < 2000, "{}", outcome.stdout);
}

#[test]
fn an_any_order_answer_may_be_shuffled_but_not_changed() {
    needs!("python");
    let desk = Desk::new();
    let text = problem("int", "int[]", &[("1", "[1, 1, 2]"), ("2", "[1, 1, 2]")]);
    desk.write("problem.toml", text + "[answer]\nany_order = true\n");
    desk.write("a.py", "def solution(n): return [2, n, 1]");
    assert_eq!(crate::desk::verdicts(&desk.submit("a.py")), ["passed", "wrong_answer"]);
}

#[test]
fn prints_stay_text_in_a_terminal_and_in_junit() {
    needs!("python");
    let desk = Desk::doubling(&[0, 1]);
    desk.write("a.py", r"def solution(n): print('\x1b[2J\x00\x07]]><b>\uffff'); return n");
    let coloured = Outcome::of(desk.command("run a.py").env("CLICOLOR_FORCE", "1")).says("\x1b[");
    assert!(!coloured.stdout.contains("\x1b[2J") && !coloured.stdout.contains(['\0', '\x07']));
    assert!(!desk.judge("run a.py").stdout.contains('\x1b'));

    let junit = desk.judge("submit a.py --format junit").exits(1).stdout;
    let document = roxmltree::Document::parse(&junit).unwrap();
    let named = |name| document.descendants().filter(move |node| node.has_tag_name(name));
    assert_eq!((named("testcase").count(), named("failure").count()), (2, 1));
    assert!(named("system-out").next().unwrap().text().unwrap().contains("]]><b>"));
}
