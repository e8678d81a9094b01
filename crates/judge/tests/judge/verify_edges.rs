//! `judge verify` on faulty problems, empty shards and GitHub's limits.

use crate::desk::{Desk, Outcome, problem};

const RIGHT: &str = "def solution(n): return 2 * n";

fn with_reference(case: (&str, &str)) -> Desk {
    let desk = Desk::new();
    let programs = "[programs]\nreference = 'reference.py'\n";
    desk.write("problem.toml", problem("int", "int", &[case]) + programs);
    desk.write("reference.py", RIGHT);
    desk
}

#[test]
fn a_case_that_contradicts_its_reference_is_the_problems_fault() {
    needs!("python");
    let desk = with_reference(("2", "5"));
    let fault = "problem.toml is faulty: its case (2) expects 5, but its reference gives 4";
    desk.judge("verify").exits(2).complains(fault);
    desk.write("solutions/passed/a.py", "def solution(n): return 5");
    desk.judge("verify").exits(2).says("0 ok, 0 failed").complains(fault);
    desk.write("b.py", RIGHT).judge("submit b.py").says("The problem is faulty").says("gives 4");
}

#[test]
fn a_shard_with_nothing_to_judge_passes_and_says_so() {
    needs!("python");
    let desk = with_reference(("2", "4"));
    desk.write("solutions/passed/a.py", RIGHT);
    for shard in ["1/3", "3/3"] {
        desk.judge(&format!("verify --shard {shard}")).exits(0).complains("no solution to judge");
    }
    desk.judge("verify --shard 2/3").exits(0).says("1 ok");
}

#[test]
fn github_gets_no_more_than_it_shows_and_hears_what_is_left_out() {
    let desk = Desk::new();
    desk.write("z/problem.toml", "title = ");
    for number in 0..12 {
        desk.write(&format!("z/{number}.py"), RIGHT);
    }
    for number in 0..1000 {
        desk.write(&format!("{number}{}.sql", "_".repeat(240)), "");
    }
    let mut verify = desk.command("verify");
    verify.env("GITHUB_ACTIONS", "true").env("GITHUB_STEP_SUMMARY", desk.path(".summary"));
    let outcome = Outcome::of(&mut verify).complains("::warning title=judge::2 more file(s)");
    assert_eq!(outcome.stderr.matches("::error ").count(), 10);

    let summary = desk.read(".summary");
    assert!(summary.len() <= 1 << 20 && summary.contains("row(s) are left out"));
    assert_eq!(summary.matches("| ERROR |").count(), 12);
}

#[test]
fn an_unmatched_file_fails_only_when_a_match_is_required() {
    needs!("python");
    let desk = Desk::new();
    desk.write("double/problem.toml", problem("int", "int", &[("1", "2")]));
    desk.write("double/a.py", RIGHT).judge("verify --require-match").exits(0);
    desk.write("stray.py", RIGHT).judge("verify").exits(0);
    desk.judge("verify --require-match").exits(1).complains("1 unmatched file");
    desk.judge("verify --require-match --format junit").exits(1).says("type=\"unmatched\"");
}
