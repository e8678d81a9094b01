//! Tables that have one reading.

use super::{imported, options};
use crate::import::{Options, import, lesson};

const README: &str = r#"# [level 1] 낱말 세기 - 70001

### 문제 설명

<table><tr><th>word</th><th>result</th></tr><tr><td>not</td><td>these</td></tr></table>

<h5>입출력 예</h5>
<table class="table">
<thead><tr><th>words</th><th style="text-align: center">limit</th><th>return</th></tr></thead>
<tbody><tr>
<td><code>[&quot;a&lt;b&quot;, "c"]</code></td>
<td>2</td>
<td>true</td>
</tr>
<tr><td>[]</td><td>0</td><td>false</td></tr>
</tbody>
</table>
<h5>입출력 예 설명</h5>
<table><tr><th>step</th><th>result</th></tr><tr><td>1</td><td>2</td></tr></table>
"#;

/// The table must give the same file as `clean`, with exactly one note for each fragment.
#[track_caller]
fn check(text: &str, flags: &[&str], clean: &str, fragments: &[&str]) {
    let (found, clean) = (imported(text, flags), imported(clean, &[]));
    assert_eq!(found.toml, clean.toml, "{text}");
    assert_eq!(found.notes.len(), fragments.len(), "{text}: {:?}", found.notes);
    for (note, fragment) in found.notes.iter().zip(fragments) {
        assert!(note.english.contains(fragment), "{text}: {note:?}");
    }
}

#[test]
fn a_readme_becomes_a_problem_file() {
    let expected = r#"format = 1
title = "낱말 세기"
lesson = 70001

[signature]
params = [{ name = "words", type = "string[]" }, { name = "limit", type = "int" }]
returns = "bool"

[[cases]]
input = { words = ["a<b", "c"], limit = 2 }
expected = true
sample = true

[[cases]]
input = { words = [], limit = 0 }
expected = false
sample = true
"#;
    let found = imported(README, &[]);
    assert_eq!((found.toml.as_str(), found.notes.len()), (expected, 0));
    assert_eq!(imported(&README.replacen(' ', "\u{2005}", 8), &[]).toml, expected);
    assert_eq!(lesson(README), Some(70001));
}

#[test]
fn a_given_title_wins_and_stays_text() {
    let title = "\"\n[limits]\ntime_ms = 1 # \\";
    let toml =
        import(README, &Options { title: Some(title.to_owned()), ..options(&[]) }).unwrap().toml;
    assert_eq!(toml.parse::<toml::Table>().unwrap()["title"].as_str(), Some(title));
}

#[test]
fn layout_does_not_matter() {
    let table: [(&str, &[&str]); 21] = [
        ("| n | result |\n|---|---|\n| 4 | 2 |\n| 5 | 10 |", &[]),
        ("n | Answer\n-- | --\n4 | 2\n5 | 10\n", &[]),
        ("|n|result|\n|4|2|\n|5|10|", &[]),
        ("Queens\n\n\nn\tresult\n\n4\t2\n\t\n5\t10\n\n", &[]),
        ("\tn \t\tresult\t\n\t\u{a0}4\t\t2\u{200b}\t\n\t5\t\t10", &[]),
        ("n\tresult\n4\t2\nn\tresult\n5\t10", &[]),
        ("제한\n말\t뜻\n가\t나\n입출력 예\nn\tresult\n4\t2\n5\t10\n입출력 예 설명\n가\t나", &[]),
        (
            "<h3>예제 입출력</h3><table>\n<tr>\t<th>n</th>\t<th>answer<tr><td>4<td>2<tr><td>5<td>10</table>",
            &[],
        ),
        ("Saved\ttoday\nn\tresult\n4\t2\n5\t10", &["line 1: skipped"]),
        ("n\tresult\n4\t2\n5\t10\nThat is all", &["line 4: the table ends before `That is all`"]),
        ("|a|b|\n|-|-|\n|1|2|\n\nn\tresult\n4\t2\n5\t10", &["line 1: left out"]),
        ("n\tways\n4\t2\n5\t10", &["last column, `ways`"]),
        ("크기(n)\tresult\n4\t2\n5\t10", &["named column `크기(n)` `n`"]),
        ("no\tn\tresult\t설명\n예1\t4\t2\t두 가지\n예2\t5\t10\t", &["left out `no`, `설명`"]),
        ("#\tn\tresult\tNote\n3\t4\t2\tx\n9\t5\t10\ty", &["left out `#`, `Note`"]),
        ("\tn\tresult\n0\t4\t2\n1\t5\t10", &["row numbers"]),
        ("n\t4\t5\nresult\t2\t10", &["transposed"]),
        (
            "|매개변수|값|\n|-|-|\n|n|4|\n|출력|2|\n\n|매개변수|값|\n|-|-|\n|n|5|\n|출력|10|",
            &["transposed", "line 6: added"],
        ),
        (
            "매개변수\t값\nn\t4\n출력\t2\n매개변수\t값\nn\t5\n출력\t10",
            &["transposed", "line 4: added"],
        ),
        ("입출력 예 #1\nn\tresult\n4\t2\n입출력 예 #2\nn\tresult\n5\t10", &["line 5: added"]),
        ("입출력 예\nn\tresult\n4\t2\n5\t10\n입출력 예 #1\ni\tanswer\n1\t1", &["line 6: left out"]),
    ];
    for (text, notes) in table {
        check(text, &[], "n\tresult\n4\t2\n5\t10", notes);
    }
}

#[test]
fn loose_cells_are_read_and_noted() {
    check(
        "x\tresult\n12.000\t1",
        &[],
        "x\tresult\n12.0\t1",
        &["a whole number has a decimal point"],
    );
    check(
        "n\tresult\n150,000\tTrue\n2,000\tFALSE",
        &[],
        "n\tresult\n150000\ttrue\n2000\tfalse",
        &["`150,000`"],
    );
    check(
        "s\tresult\nab c\t['x']",
        &[],
        "s\tresult\n\"ab c\"\t[\"x\"]",
        &["without quotes", "single or curly"],
    );
    check("x\tresult\n5\t[]\n2.5\t[1]", &[], "x\tresult\n5.0\t[]\n2.5\t[1]", &["`x` is `double`"]);
    check("s\tresult\n\"\u{1100}\u{1161}\"\t1", &[], "s\tresult\n\"가\"\t1", &["Hangul"]);
}

#[test]
fn types_come_from_all_rows() {
    for (cells, ty) in [
        (["[]", "[[]]", "[[], [1]]"], "int[][]"),
        (["1", "2147483647", "-2147483648"], "int"),
        (["[1]", "[]", "[2147483648]"], "long[]"),
        (["1", "4000000000", "0.5"], "double"),
    ] {
        let toml = imported(&format!("n\tresult\n0\t{}", cells.join("\n0\t")), &[]).toml;
        assert!(toml.contains(&format!("returns = \"{ty}\"")), "{toml}");
    }
}

#[test]
fn options_settle_what_the_table_leaves_open() {
    check(
        "s\tresult\n007\t1\n[a\t2\n\t3\n\"b\"\t4",
        &["s=string"],
        "s\tresult\n\"007\"\t1\n\"[a\"\t2\n\"\"\t3\n\"b\"\t4",
        &[],
    );
    check("s\tresult\n\"a\\\"\t1", &["s=string"], "s\tresult\n\"a\\\\\"\t1", &["outer quotes"]);
    check("s\tresult\n[a, 01]\t1", &["s=string[]"], "s\tresult\n[\"a\", \"01\"]\t1", &[]);
    check("a\tresult\n\"[1, 2]\"\t3.0", &["a=int[]", "result=int"], "a\tresult\n[1, 2]\t3", &[]);
    check("n\tresult\twhy\n4\t2\tjust so", &["why"], "n\tresult\n4\t2", &[]);
    let toml = imported("no\ta\tresult\n1\t[]\t2", &["no=int", "a=bool[]", "result=long"]).toml;
    assert!(toml.contains("[{ name = \"no\", type = \"int\" }, { name = \"a\", type = \"bool[]\" }]\nreturns = \"long\""));
}

#[test]
fn a_no_column_that_does_not_count_rows_is_a_parameter() {
    let found = imported("no\tresult\n7\t1", &[]);
    assert!(found.toml.contains("input = { no = 7 }"));
    assert_eq!(
        found.notes.iter().map(|note| &note.english).collect::<Vec<_>>(),
        ["took `no` as a parameter; `--ignore no` leaves it out"]
    );
}

#[test]
fn long_arguments_get_a_line_each() {
    let long = "x".repeat(100);
    let toml = imported(&format!("s\tn\tresult\n\"{long}\"\t1\t2"), &[]).toml;
    assert!(toml.contains(&format!("input.s = \"{long}\"\ninput.n = 1\n")), "{toml}");
}
