//! Asks the user's statements on one connection, and reads what comes back.

use std::sync::Arc;
use std::time::Instant;

use judge_model::Crash;
use judge_model::finding::{Cause, Fault, Refusal};
use judge_model::value::Value;
use mysql::consts::ColumnType;
use mysql::prelude::Queryable;
use mysql::{Column, Conn, MySqlError};

use super::oracle;
use super::script::{Statement, statements};
use crate::error::Result;
use crate::language::pattern;
use crate::{Call, Outcome, Source};

/// What a cell is charged besides its text, so that the output limit bounds the judge's memory too.
const CELL_BYTES: u64 = 32;
/// An ambiguous column and a misplaced aggregate, which MySQL files apart from other faulty text.
const FAULTY_TEXT: [u16; 2] = [1052, 1111];
const WORDS_AFTER_ACCESS: &str = " to user '";

pub enum Stop {
    Refused { line: usize, error: MySqlError },
    TooMuchOutput,
    Lost(mysql::Error),
}

/// The last statement that gives rows is the answer. `on_flood` must end the server, as the
/// client would otherwise read every row that is left.
pub fn ask(
    connection: &mut Conn,
    source: &Source,
    most_bytes: u64,
    on_flood: impl Fn(),
) -> Result<Call, Stop> {
    let (started, mut bytes, mut answer) = (Instant::now(), 0, None);
    for Statement { text, line } in statements(source) {
        let stop = |error| match error {
            mysql::Error::MySqlError(error) => {
                Stop::Refused { line: line + lines_before(&error, text), error }
            }
            lost => Stop::Lost(lost),
        };
        let mut result = connection.query_iter(text).map_err(stop)?;
        let columns: Vec<Column> = result.columns().as_ref().to_vec();
        let mut rows = Vec::new();
        for row in result.by_ref() {
            let row: Vec<Value> =
                row.map_err(stop)?.unwrap().into_iter().zip(&columns).map(cell).collect();
            bytes += row
                .iter()
                .map(|cell| CELL_BYTES + cell.as_str().map_or(0, str::len) as u64)
                .sum::<u64>();
            if bytes > most_bytes {
                on_flood();
                return Err(Stop::TooMuchOutput);
            }
            rows.push(Value::List(row));
        }
        answer = if columns.is_empty() { answer } else { Some((columns, rows)) };
    }
    let Some((columns, rows)) = answer else {
        return Ok(Call::of(Outcome::Refused(Refusal::NoSelect)));
    };
    let time = started.elapsed();
    Ok(Call {
        headings: columns.iter().map(|column| column.name_str().into_owned()).collect(),
        cpu_time: time,
        ..Call::of(Outcome::Returned { value: Arc::new(Value::List(rows)), time })
    })
}

fn cell((value, column): (mysql::Value, &Column)) -> Value {
    let mysql::Value::Bytes(bytes) = value else { return Value::Null };
    let text = String::from_utf8_lossy(&bytes).into_owned();
    let ty = column.column_type();
    let is_number = ty.is_numeric_type() || ty == ColumnType::MYSQL_TYPE_YEAR;
    let number = || text.parse().map(Value::Int).or_else(|_| text.parse().map(Value::Double)).ok();
    is_number.then(number).flatten().unwrap_or(Value::String(text))
}

/// MySQL names the line of a syntax error. An unknown name is placed only if one line has it.
fn lines_before(error: &MySqlError, statement: &str) -> usize {
    let by_number =
        || pattern(r"at line (\d+)$").captures(&error.message)?[1].parse::<usize>().ok();
    let by_name = || {
        let name = pattern(r"(?:olumn|Table|FUNCTION) '?(?:judge_\d+\.)?([^' ]+)")
            .captures(&error.message)?;
        let word = regex_lite::escape(&name[1]);
        let word = pattern(&format!(r"(?i)(^|[^\w.]){word}($|\W)"));
        let mut lines = (1..).zip(statement.lines()).filter(|(_, line)| word.is_match(line));
        lines.next().filter(|_| lines.next().is_none()).map(|(number, _)| number)
    };
    by_number().or_else(by_name).map_or(0, |number| number.saturating_sub(1))
}

/// A fault in the text is a compile error, and one that hangs on the rows a runtime error.
pub fn refused(source: &Source, line: usize, error: &MySqlError) -> Result<Call> {
    let words = pattern(r"judge_\d+\.").replace_all(&error.message, "");
    let words = match words.split_once(WORDS_AFTER_ACCESS) {
        Some((command, _)) => command,
        None => &words,
    };
    let message = format!(
        "{} (MySQL {})",
        words.split_whitespace().collect::<Vec<_>>().join(" "),
        error.code
    );
    oracle::refuse_if_marked(source, &message)?;
    Ok(if error.state.starts_with("42") || FAULTY_TEXT.contains(&error.code) {
        let text = source.line(line).map(|it| format!("    {line} | {}\n", it.text));
        let output = format!("{}:{line}: {message}\n{}", source.name, text.unwrap_or_default());
        Call::of(Outcome::Refused(Refusal::Compiler(output)))
    } else {
        let fault = Some(Fault { line: None, cause: Cause::Other, message: message.clone() });
        Call { fault, stderr: message, ..Call::of(Outcome::Crashed(Crash::NoResult)) }
    })
}
