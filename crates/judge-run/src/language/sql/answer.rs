//! Asks the user's statements on one connection, and reads what comes back.

use std::sync::Arc;
use std::time::Instant;

use judge_model::finding::Refusal;
use judge_model::value::Value;
use mysql::consts::ColumnType;
use mysql::prelude::Queryable;
use mysql::{Column, Conn};

use super::complaint::Complaint;
use super::script::statements;
use crate::{Call, Outcome, Source};

/// What a cell is charged besides its text, so that the output limit bounds the judge's memory too.
const CELL_BYTES: u64 = 32;

pub enum Stop {
    Refused(Complaint),
    TooMuchOutput,
    Lost(mysql::Error),
}

struct Rows {
    headings: Vec<String>,
    rows: Vec<Value>,
}

/// The last statement that gives rows is the answer. `on_flood` must end the server, as the
/// client would otherwise read every row that is left.
pub fn ask(
    connection: &mut Conn,
    source: &Source,
    mut most_bytes: u64,
    on_flood: impl Fn(),
) -> Result<Call, Stop> {
    let (started, mut answer) = (Instant::now(), None);
    for statement in statements(source) {
        match read(connection, statement.text, &mut most_bytes, &on_flood) {
            Ok(Some(rows)) if rows.headings.is_empty() => {}
            Ok(Some(rows)) => answer = Some(rows),
            Ok(None) => return Err(Stop::TooMuchOutput),
            Err(mysql::Error::MySqlError(error)) => {
                return Err(Stop::Refused(Complaint::of(&error, &statement, connection)));
            }
            Err(lost) => return Err(Stop::Lost(lost)),
        }
    }
    let Some(Rows { headings, rows }) = answer else {
        return Ok(Call::of(Outcome::Refused(Refusal::NoSelect)));
    };
    let (value, time) = (Arc::new(Value::List(rows)), started.elapsed());
    Ok(Call { headings, cpu_time: time, ..Call::of(Outcome::Returned { value, time }) })
}

/// `None` once there is no more `room`.
fn read(
    connection: &mut Conn,
    statement: &str,
    room: &mut u64,
    on_flood: impl Fn(),
) -> mysql::Result<Option<Rows>> {
    let mut result = connection.query_iter(statement)?;
    let (columns, mut rows) = (result.columns().as_ref().to_vec(), Vec::new());
    let weight = |cell: &Value| CELL_BYTES + cell.as_str().map_or(0, str::len) as u64;
    for row in result.by_ref() {
        let row: Vec<Value> = row?.unwrap().into_iter().zip(&columns).map(cell).collect();
        let Some(left) = room.checked_sub(row.iter().map(weight).sum()) else {
            on_flood();
            return Ok(None);
        };
        *room = left;
        rows.push(Value::List(row));
    }
    let headings = columns.iter().map(|column| column.name_str().into_owned()).collect();
    Ok(Some(Rows { headings, rows }))
}

fn cell((value, column): (mysql::Value, &Column)) -> Value {
    let mysql::Value::Bytes(bytes) = value else { return Value::Null };
    let text = String::from_utf8_lossy(&bytes).into_owned();
    let ty = column.column_type();
    let is_number = ty.is_numeric_type() || ty == ColumnType::MYSQL_TYPE_YEAR;
    is_number.then(|| Value::from_digits(&text)).flatten().unwrap_or(Value::String(text))
}
