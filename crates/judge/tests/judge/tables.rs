//! Example tables that invite a misreading.

use crate::desk::{Desk, Outcome};

fn import(text: &str) -> (Outcome, Desk) {
    let desk = Desk::new();
    (desk.write("table.md", text).judge("import table.md -o out"), desk)
}

/// A table of one example, in HTML and in Markdown.
fn tables(cell: &str) -> [String; 2] {
    [
        format!("<table><tr><th>a<th>result<tr><td>{cell}<td>1</table>"),
        format!("| a | result |\n|---|---|\n| {cell} | 1 |"),
    ]
}

#[test]
fn a_cell_is_read_as_the_site_draws_it() {
    for (cell, value) in [
        ("[<q>119</q>, <q>911</q>]", r#"["119", "911"]"#),
        ("[10,200, 300]", "[10, 200, 300]"),
        (r#"["...", "1...9"]"#, r#"["...", "1...9"]"#),
    ] {
        for table in tables(cell) {
            let (outcome, desk) = import(&table);
            outcome.exits(0);
            let problem = desk.read("out/problem.toml");
            assert!(problem.contains(&format!("a = {value}")), "{problem}");
        }
    }
}

#[test]
fn an_elided_example_is_called_so() {
    for cell in ["[1,2,...,9]", "[1, 2 … 9]", r#"["a", ..., "z"]"#, "[[1] ... [9]]", "..."] {
        for table in tables(cell) {
            let outcome = import(&table).0.exits(2).complains("elided");
            assert!(!outcome.stderr.contains("--type"), "{outcome:?}");
        }
    }
}

#[test]
fn a_table_of_standard_input_is_refused() {
    let table = "| N | 출력 |\n|---|---|\n| 8 | 92 |";
    for text in [
        format!("# [Gold IV] N-Queen - 9663\n\n{table}"),
        format!("### 입력\n\n첫째 줄에 N.\n\n### 출력\n\n경우의 수.\n\n{table}"),
        table.replace('N', "입력"),
    ] {
        import(&text).0.exits(2).complains("standard input");
    }
    import(table).0.exits(0);
}
