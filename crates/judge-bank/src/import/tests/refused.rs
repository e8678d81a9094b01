//! Tables that have no reading, or two.

use judge_model::Worded;
use judge_model::problem::{MAX_CASES, MAX_PARAMS};

use super::{imported, options};
use crate::import::{ImportError, import};

#[track_caller]
fn refusal(text: &str, flags: &[&str]) -> ImportError {
    import(text, &options(flags)).unwrap_err()
}

#[test]
fn a_text_about_something_else_has_no_table() {
    for text in [
        "",
        "# Solutions\n\nOne a day.",
        "# Solutions\n\n| problem | level |\n|---|---|\n| N-Queen | 2 |",
        "<h5>입출력 예</h5>\n<pre>3 4</pre>\n<h5>힌트</h5>\n<table><tr><td>a<td>b<tr><td>1<td>2</table>",
        "n,result\n4,2",
    ] {
        assert!(refusal(text, &[]).is_no_table(), "{text}");
    }
}

#[test]
fn a_cell_error_names_the_place_the_cause_and_the_remedy() {
    assert_eq!(
        refusal("Codes\n\ncode\tresult\n12\t1\nab\t2", &[]).message().english,
        "line 5, example 2, column `code`: cannot read `ab`: expected `int`, found \"ab\", \
         as `12` in example 1 makes the column `int`; \
         correct the cell, or pass `--type 'code=string'` if the column is text"
    );
}

#[test]
fn each_fault_has_its_message() {
    let table: [(&str, &[&str], &str); 23] = [
        ("s\tresult\na\t1\nb\t", &[], "line 3, example 2, column `result`"),
        ("n\tresult", &[], "line 1: the table needs a header row and at least one example"),
        ("4\t2\n5\t10", &[], "line 1: the table starts with values"),
        ("크기\tresult\n4\t2", &[], "`--ignore '크기'`"),
        ("n\t\tresult\n4\t7\t2", &[], "column 2 has no name"),
        ("n\tn\tresult\n1\t2\t3", &[], "two columns are named `n`"),
        ("n\tresult\n4\t2", &["n"], "at least one parameter"),
        ("n\tresult\tm\n1\t2\t3", &[], "`m` comes after the result"),
        ("result\tn\n1\t2", &[], "`n` comes after the result"),
        ("n\tresult\n4\t2\n5 10\n6\t4", &[], "line 3: the header has 2 cells but this row has 1"),
        (
            "|s|result|\n|-|-|\n|\"a|b\"|1|",
            &[],
            "line 3: the header has 2 cells but this row has 3",
        ),
        ("n\tresult\n4\t2\nOr\nm\tresult\n4\t2", &[], "lines 1 and 4 both start"),
        ("## A\nn\tresult\n4\t2\n## B\nn\tresult\n4\t3", &[], "lines 2 and 5 both start"),
        ("<table><tr><th>n<th>result<tr><td>12<td>142", &[], "may be cut off"),
        ("n\tm\tresult\n4\t\t2", &[], "column `m`: cannot read ``: the cell is empty"),
        ("a\tresult\n[[]]\t0\n[]\t0", &[], "`--type 'a=int[][]'`"),
        ("a\tresult\n[1, x]\t0", &[], "`--type 'a=string[]'`"),
        ("a\tresult\n[1]\t0\n[[1]]\t0", &[], "example 2, column `a`"),
        ("x\tresult\n1e999\t0", &[], "not a finite number"),
        ("n\tresult\n4000000000\t0", &["n=int"], "32 bits"),
        ("n\tresult\n4\t2", &["m=int"], "`--type` names `m`, but the columns are `n`, `result`"),
        ("n\tresult\n4\t2", &["m"], "`--ignore` names `m`"),
        ("n\tresult\n4\t2", &["n=int", "n=long"], "two types"),
    ];
    for (text, flags, fragment) in table {
        let error = refusal(text, flags);
        assert!(
            error.message().english.contains(fragment) && !error.is_no_table(),
            "{text}: {error:?}"
        );
    }
}

#[test]
fn the_limits_are_exact() {
    let with_cases = |count| format!("n\tresult\n{}", "1\t2\n".repeat(count));
    assert_eq!(imported(&with_cases(MAX_CASES), &[]).toml.matches("[[cases]]").count(), MAX_CASES);
    assert_eq!(refusal(&with_cases(MAX_CASES + 1), &[]), ImportError::TooManyCases(MAX_CASES + 1));

    let with_params = |count| {
        let names: String = (0..count).map(|index| format!("p{index}\t")).collect();
        format!("{names}result\n{}1", "1\t".repeat(count))
    };
    assert_eq!(imported(&with_params(MAX_PARAMS), &[]).toml.matches("name =").count(), MAX_PARAMS);
    assert_eq!(refusal(&with_params(MAX_PARAMS + 1), &[]), ImportError::TooManyParams);
}

#[test]
fn deep_nesting_gets_a_short_message() {
    for opener in ["[", "1.{", "\"", "<div>", "<table>", "<table><tr><td>"] {
        let text =
            format!("<table><tr><th>n<th>result<tr><td>1<td>{}</table>", opener.repeat(50_000));
        assert!(refusal(&text, &[]).message().english.len() < 400, "{opener}");
    }
}
