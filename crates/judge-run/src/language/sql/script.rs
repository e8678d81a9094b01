//! The statements that make and fill tables, and those of the user's file.

use judge_model::problem::{Column, Query, Table, rows_of};
use judge_model::value::Value;

use crate::Source;

/// One of the user's.
pub struct Statement<'a> {
    pub text: &'a str,
    /// Where it starts, from 1.
    pub line: usize,
}

/// Without the empty ones, which a last semicolon or comment would leave.
pub fn statements(source: &Source) -> Vec<Statement<'_>> {
    let (mut statements, mut end, mut line) = (Vec::new(), 0, 1);
    for code in source.code.split(';') {
        let blank = &code[..code.len() - code.trim_start().len()];
        if blank.len() < code.len() {
            let text = &source.text[end + blank.len()..end + code.trim_end().len()];
            statements.push(Statement { text, line: line + blank.matches('\n').count() });
        }
        (end, line) = (end + code.len() + 1, line + code.matches('\n').count());
    }
    statements
}

/// No table has a key, so its rows are read in the order in which they were written.
pub fn create(table: &Table) -> String {
    let declare = |Column { name, ty, .. }: &Column| format!("`{name}` {ty}");
    let columns: Vec<_> = table.columns.iter().map(declare).collect();
    format!("CREATE TABLE `{}` ({})", table.name, columns.join(", "))
}

pub fn inserts<'a>(query: &'a Query, input: &'a [Value]) -> impl Iterator<Item = String> + 'a {
    query.tables.iter().zip(input).filter_map(|(table, rows)| {
        let spell =
            |row: &[Value]| format!("({})", row.iter().map(literal).collect::<Vec<_>>().join(", "));
        let rows: Vec<_> = rows_of(rows).into_iter().map(spell).collect();
        (!rows.is_empty())
            .then(|| format!("INSERT INTO `{}` VALUES\n{};\n", table.name, rows.join(",\n")))
    })
}

fn literal(cell: &Value) -> String {
    match cell {
        Value::Null => "NULL".to_owned(),
        Value::String(text) => mysql::Value::from(text).as_sql(false),
        number => number.to_string(),
    }
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::*;

    #[test]
    fn only_a_semicolon_in_code_ends_a_statement() {
        let text =
            "-- a; 가\nSET @a = ';''\\';';; # b;\n\nSELECT `;`, 1--1 /* ; */\nFROM t -- c\n; --";
        let source = Source::new(Path::new("a.sql"), None, text.to_owned()).unwrap();
        let found: Vec<_> = statements(&source).iter().map(|it| (it.line, it.text)).collect();
        assert_eq!(found, [(2, "SET @a = ';''\\';'"), (4, "SELECT `;`, 1--1 /* ; */\nFROM t")]);
    }

    #[test]
    fn a_cell_stays_text() {
        assert_eq!(literal(&Value::String("'); DROP\\".into())), r"'\'); DROP\\'");
    }
}
