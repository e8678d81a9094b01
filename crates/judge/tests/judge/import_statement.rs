//! A whole statement, from `judge import` to a search within its bounds.

use crate::desk::Desk;
use crate::habits::saved_forms;

const README: &str = "### 문제 설명\n<p>가장 높은 <code>탑</code>을 찾으세요.</p>\n<h5>제한사항</h5>\n<ul>\n\
    <li>2 ≤ <code>towers</code>의 길이 ≤ 30</li>\n<li>5 ≤ <code>towers[i]</code> &lt; 70</li>\n</ul>\n\
    <h5>입출력 예</h5>\n<table><tr><th>towers</th><th>result</th></tr>\n\
    <tr><td>[6, 9]</td><td>9</td></tr></table>\n";
const IMPORT: &str = "import README.md -o towers";

#[test]
fn the_statement_is_shown_and_its_bounds_wait_to_be_confirmed() {
    needs!("python");
    let desk = Desk::new();
    desk.write("README.md", README).judge(IMPORT).exits(0).complains("bounds_confirmed = true");
    desk.judge("show towers")
        .exits(0)
        .says("높은 탑을")
        .says("towers[i] < 70")
        .complains("not in use");

    desk.write("towers/last.py", "def solution(towers): return towers[-1]");
    desk.write("towers/max.py", "def solution(towers): return max(towers)");
    let search = "stress towers/last.py --against towers/max.py --seed 1 --format json";
    assert_eq!(desk.judge(search).exits(1).json()["inputs_may_be_invalid"], true);

    let file = desk.read("towers/problem.toml");
    desk.write("towers/problem.toml", file.replace("confirmed = false", "confirmed = true"));
    let report = desk.judge(search).exits(1).json();
    assert_eq!(report["inputs_may_be_invalid"], false);
    assert_eq!(report["counterexample"]["input"]["towers"], serde_json::json!([6, 5]));
}

#[test]
fn the_users_own_statement_is_neither_overwritten_nor_hidden() {
    for name in ["towers/statement.md", "towers/statement.ko.md"] {
        let desk = Desk::new();
        desk.write("README.md", README).write(name, "my own words");
        desk.judge(IMPORT).exits(0).complains("exists already");
        desk.judge("show towers --locale ko").exits(0).says("my own words");
    }
}

#[test]
fn a_saved_statement_means_what_the_clean_one_does() {
    let imported = |bytes: &[u8]| {
        let desk = Desk::new();
        desk.write("README.md", bytes).judge(IMPORT).exits(0);
        ["towers/problem.toml", "towers/statement.ko.md"].map(|name| desk.read(name))
    };
    for (form, bytes) in saved_forms(README) {
        assert_eq!(imported(&bytes), imported(README.as_bytes()), "{form}");
    }
}
