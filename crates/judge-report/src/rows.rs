//! A query's tables and results, and how they differ. All the text that comes out is inert.

use judge_model::problem::{Column, ColumnType, Query, RowDifference, Table as Schema, rows_of};
use judge_model::report::{CaseReport, QueryReport};
use judge_model::value::{Excerpt, Value};

use super::escape::inert_line;
use super::table::{Cell, Table};
use super::{Locale, ROW_MARK, tr};

const CELL_LIMIT: usize = 60;
/// Of each table, where the report is about something else.
pub const FEW: usize = 8;
pub const MANY: usize = 40;

/// The first `most` rows under their label, indented.
pub fn labelled(
    label: &str,
    headings: &[impl AsRef<str>],
    rows: &Excerpt,
    most: usize,
    locale: Locale,
) -> String {
    let count = rows.cut_from.or(rows.value.length()).unwrap_or(0);
    let mut table = Table::plain(headings);
    let shown: Vec<_> = rows_of(&rows.value).into_iter().take(most).collect();
    shown.iter().for_each(|row| table.push(row.iter().map(cell)));
    let mut lines: Vec<String> = table.to_string().lines().map(str::to_owned).collect();
    match count {
        0 => lines.push(tr!(locale, "(행 없음)", "(no rows)")),
        _ if count > shown.len() => {
            lines.push(tr!(locale, "… (모두 {count}행)", "… ({count} rows in all)"))
        }
        _ => {}
    }
    lines
        .iter()
        .fold(format!("{label}{}", ROW_MARK.trim_end()), |text, line| format!("{text}\n    {line}"))
}

/// One of the problem's own.
pub fn table(schema: &Schema, rows: &Excerpt, most: usize, locale: Locale) -> String {
    labelled(&schema.name, &schema.headings(), &padded(schema, rows), most, locale)
}

/// With a DECIMAL's zeros as MySQL prints them.
pub fn padded(schema: &Schema, rows: &Excerpt) -> Excerpt {
    let padded = |(cell, column): (&Value, &Column)| match (cell, column.ty) {
        (Value::Double(number), ColumnType::Decimal { decimals, .. }) => {
            Value::Other(format!("{number:.0$}", decimals.into()))
        }
        _ => cell.clone(),
    };
    let row = |row: &[Value]| Value::List(row.iter().zip(&schema.columns).map(padded).collect());
    let value = Value::List(rows_of(&rows.value).into_iter().map(row).collect()).into();
    Excerpt { value, ..*rows }
}

fn cell(value: &Value) -> Cell {
    match value {
        Value::Int(_) | Value::Double(_) | Value::Other(_) => Cell::number(spelled(value)),
        _ => Cell::new(spelled(value)),
    }
}

/// Text is quoted only where it could be taken for something else.
pub fn spelled(value: &Value) -> String {
    match value {
        Value::Null => "NULL".to_owned(),
        Value::Double(double) => double.to_string(),
        Value::String(text) if text.is_empty() || text.trim() != text || text == "NULL" => {
            format!("'{text:.CELL_LIMIT$}'")
        }
        Value::String(text) if text.chars().count() > CELL_LIMIT => format!("{text:.CELL_LIMIT$}…"),
        Value::String(text) => text.clone(),
        other => other.to_string(),
    }
}

/// The tables, the expected rows and the query's own.
pub fn values(case: &CaseReport, report: &QueryReport, most: usize, locale: Locale) -> String {
    let tables = report.task.tables.iter().zip(&case.input);
    let mut parts: Vec<String> =
        tables.map(|(it, (_, rows))| table(it, rows, most, locale)).collect();
    let expected = locale.pick("기댓값", "Expected");
    parts.extend(
        case.has_expected()
            .then(|| labelled(expected, &report.task.columns, &case.expected, most, locale)),
    );
    let actual =
        |rows| labelled(locale.pick("결괏값", "Actual"), &report.headings, rows, most, locale);
    parts.extend(case.actual.as_ref().map(actual));
    parts.join("\n")
}

/// Each table with its number of rows: `ANIMAL_INS[2]`.
pub fn sizes(case: &CaseReport) -> String {
    let size = |(name, rows): &(String, Excerpt)| {
        format!("{name}[{}]", rows.cut_from.or(rows.value.length()).unwrap_or(0))
    };
    case.input.iter().map(size).collect::<Vec<_>>().join(", ")
}

/// One sentence, which is not yet inert.
pub fn summary(difference: &RowDifference, task: &Query, locale: Locale) -> String {
    let headings = task.columns.join(", ");
    match difference {
        RowDifference::ColumnCount { actual } => {
            let expected = task.columns.len();
            tr!(
                locale,
                "컬럼이 {expected}개({headings})여야 하는데 {actual}개입니다.",
                "The result has {actual} column(s), not {expected}: {headings}."
            )
        }
        RowDifference::ColumnOrder => tr!(
            locale,
            "컬럼의 순서가 다릅니다. {headings} 순서여야 합니다.",
            "The columns are out of order; it should be {headings}."
        ),
        RowDifference::Column { index, expected, actual, is_only_format } => {
            let (name, expected, actual) =
                (&task.columns[*index], spelled(expected), spelled(actual));
            match is_only_format {
                true => tr!(
                    locale,
                    "{name} 컬럼의 날짜 형식이 다릅니다. 기댓값은 {expected}, 결괏값은 {actual}입니다.",
                    "The dates in {name} have another format: {actual}, not {expected}."
                ),
                false => tr!(
                    locale,
                    "{name} 컬럼의 값만 다릅니다. 기댓값은 {expected}, 결괏값은 {actual}입니다.",
                    "Only the column {name} differs: it has {actual}, not {expected}."
                ),
            }
        }
        RowDifference::Rows { missing: (_, 0), extra: (_, extra), are_repeats: true } => tr!(
            locale,
            "같은 행이 중복되어 {extra}개 더 나왔습니다.",
            "{extra} row(s) too many, which repeat others."
        ),
        RowDifference::Rows { missing: (_, missing), extra: (_, extra), .. } => {
            match (missing, extra) {
                (_, 0) => {
                    tr!(locale, "행 {missing}개가 빠졌습니다.", "{missing} row(s) are missing.")
                }
                (0, _) => tr!(
                    locale,
                    "나오면 안 되는 행이 {extra}개 있습니다.",
                    "{extra} row(s) should not be there."
                ),
                _ => tr!(
                    locale,
                    "행 {missing}개가 빠졌고, 나오면 안 되는 행이 {extra}개 있습니다.",
                    "{missing} row(s) are missing, and {extra} should not be there."
                ),
            }
        }
        RowDifference::Order => tr!(
            locale,
            "행은 모두 맞지만 순서가 다릅니다.",
            "The rows are right, but out of order."
        ),
    }
}

/// The sentence, and under it the rows that are missing or extra.
pub fn difference(report: &QueryReport, locale: Locale) -> Vec<String> {
    let Some(difference) = &report.difference else { return Vec::new() };
    let sentence = inert_line(&summary(difference, &report.task, locale));
    let mut lines = vec![format!("{}{ROW_MARK}{sentence}", locale.pick("차이", "Difference"))];
    if let RowDifference::Rows { missing: (missing, _), extra: (extra, _), .. } = difference {
        let mut table = Table::plain(&[&[String::new()], &report.task.columns[..]].concat());
        let marks = locale.pick(["빠짐", "넘침"], ["missing", "extra"]);
        for (mark, rows) in marks.into_iter().zip([missing, extra]) {
            let cells = rows.iter().filter_map(Value::as_list);
            cells.for_each(|row| {
                table.push([Cell::new(mark)].into_iter().chain(row.iter().map(cell)))
            });
        }
        lines.extend(table.to_string().lines().map(|line| format!("    {line}")));
    }
    lines
}
