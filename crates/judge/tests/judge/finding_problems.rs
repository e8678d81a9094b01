//! `list`, `hint` and `show`.

use crate::desk::Desk;

fn listed(args: &str) -> Vec<serde_json::Value> {
    let mut report = Desk::new().judge(&format!("list {args} --format json")).exits(0).json();
    serde_json::from_value(report["problems"].take()).unwrap()
}

#[test]
fn list_filters_by_level_topic_and_words() {
    let all = listed("");
    let graphs = listed("--level 3 --topic graph");
    let is_wanted = |problem: &&serde_json::Value| {
        problem["level"] == 3 && problem["topics"].as_array().unwrap().contains(&"graph".into())
    };
    assert_eq!(graphs, all.iter().filter(is_wanted).cloned().collect::<Vec<_>>());
    assert_eq!(graphs, listed("--level 3 --topic 그래프"));
    assert!(
        graphs.iter().any(|problem| problem["id"] == "networks" && problem["kind"] == "function")
    );

    for words in ["QUEEN", "12952", "queen 백트래킹"] {
        let found = listed(words);
        assert_eq!((found.len(), &found[0]["id"]), (1, &"n-queen".into()), "{words}");
    }
    Desk::new().judge("list 없는제목").exits(0).complains("no built-in problem matches");
}

#[test]
fn show_holds_back_the_hint_and_the_solution() {
    let desk = Desk::new();
    for locale in ["ko", "en"] {
        let hint = desk.judge(&format!("hint networks --locale {locale}")).exits(0).stdout;
        let shown = desk.judge(&format!("show networks --locale {locale}")).exits(0).stdout;
        assert!(hint.len() > 20 && !shown.contains(hint.lines().next().unwrap()), "{shown}");
    }
    desk.judge("show networks --solution").exits(0).says("def solution(n, computers)");
    desk.judge("show networks --solution --lang go").exits(0).says("func solution(");
    desk.judge("show networks --solution --lang kotlin").says("def ").complains("in python");
    Desk::doubling(&[1]).judge("hint .").exits(2).complains("no hint");
}

#[test]
fn show_words_the_bounds() {
    let desk = Desk::new();
    desk.judge("show unfinished-runner").says(
        "- `participant`: length 1 to 100,000; each string's length 1 to 20; characters `a`-`z`\n\
         - `completion`: length `len(participant) - 1`; each element occurs in `participant`\n",
    );
    desk.judge("show mean --locale ko")
        .says("길이는 1 이상 100 이하, 각 원소는 -10,000 이상 10,000 이하");
}

#[test]
fn the_bank_settles_a_signature_that_an_example_table_hides() {
    Desk::new().judge("show 12927").says("solution(n: int, works: int[]) -> long");
    Desk::new().judge("show 12899").says("solution(n: int) -> string");
}
