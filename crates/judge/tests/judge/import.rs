//! Example tables as files. The table reader's own tests cover its traps.

use crate::desk::{Desk, Outcome};
use crate::habits::saved_forms;

const TABLE: &str = "입출력 예\n\nword\ttimes\tresult\n\"가\"\t2\t\"가가\"\n\"b\"\t1\t\"b\"\n";
const REPEAT: &str = "def solution(word, times): return word * times";

pub fn baekjoon_hub_readme(title: &str, lesson: u32) -> String {
    format!(
        "# [level 1] {title} - {lesson} \n\n<h5>입출력 예</h5>\n<table class=\"table\">\n\
         <thead><tr>\n<th>n</th>\n<th>result</th>\n</tr></thead>\n\
         <tbody><tr>\n<td><code>1,500</code></td>\n<td>3000</td>\n</tr></tbody></table>\n"
    )
}

#[test]
fn an_imported_table_is_judged_and_never_overwritten() {
    needs!("python");
    let desk = Desk::new();
    desk.write("table.txt", TABLE).write("repeat/a.py", REPEAT);
    let table = std::fs::File::open(desk.path("table.txt")).unwrap();
    Outcome::of(desk.command("import - -o repeat").stdin(table)).exits(0);
    desk.judge("run repeat/a.py").exits(0).says("2 of 2 passed");

    desk.write("repeat/problem.toml", "mine");
    desk.judge("import table.txt -o repeat").exits(2).complains("exists");
    assert_eq!(desk.read("repeat/problem.toml"), "mine");
}

#[test]
fn a_saved_table_means_what_the_clean_one_does() {
    let imported = |bytes: &[u8]| {
        let desk = Desk::new();
        desk.write("table.txt", bytes).judge("import table.txt -o repeat").exits(0);
        desk.read("repeat/problem.toml")
    };
    for (form, bytes) in saved_forms(TABLE) {
        assert_eq!(imported(&bytes), imported(TABLE.as_bytes()), "{form}");
    }
}

#[test]
fn an_ambiguous_table_names_the_cell_and_writes_nothing() {
    let desk = Desk::new();
    desk.write("table.txt", "items\tresult\n[]\t0\n");
    desk.judge("import table.txt -o out").exits(2).complains("table.txt").complains("--type");
    assert_eq!(desk.list(""), ["table.txt"]);
    desk.judge("import table.txt -o out --type items=int[]").exits(0);
}

#[test]
fn a_baekjoon_hub_folder_needs_no_import() {
    needs!("python");
    let desk = Desk::new();
    let folder = "프로그래머스/1/99999.\u{2005}두\u{2005}배";
    desk.write(&format!("{folder}/README.md"), baekjoon_hub_readme("두 배", 99999));
    desk.write(&format!("{folder}/a.py"), "def solution(n): return 2 * n");
    desk.judge(&format!("run {folder}/a.py")).exits(0).complains("only the examples");

    desk.write(&format!("{folder}/README.md"), baekjoon_hub_readme("N-Queen", 12952));
    assert_eq!(desk.submit(&format!("{folder}/a.py"))["problem"], "n-queen");
}
