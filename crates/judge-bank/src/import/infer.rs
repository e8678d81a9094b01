//! Gives a column one type, from all of its rows.

use std::collections::BTreeMap;

use judge_model::value::{Scalar, Type, Value};

use super::ImportError;
use super::cell::{self, Liberty, Unreadable, Words};
use super::columns::Column;
use super::error::excerpt;

pub struct TypedColumn {
    pub name: String,
    pub ty: Type,
    /// One for each example.
    pub values: Vec<Value>,
}

pub fn read_column(column: &Column, notes: &mut Vec<String>) -> Result<TypedColumn, ImportError> {
    let values = read_cells(column, notes)?;
    let (ty, origin) = match column.declared {
        Some(ty) => (ty, "`--type`".to_owned()),
        None => {
            let (ty, row) = infer_type(column, &values, notes)?;
            (ty, format!("`{}` in example {}", excerpt(&column.cells[row].text), row + 1))
        }
    };
    let admit = |(row, value)| {
        // Only a declared `int` meets `12.0`; an inferred one has widened to `double`.
        ty.admit_result(value).map_err(|mismatch| {
            cell_error(column, row, format!("{mismatch}, as {origin} makes the column `{ty}`"))
        })
    };
    let values = values.into_iter().enumerate().map(admit).collect::<Result<_, _>>()?;
    Ok(TypedColumn { name: column.name().to_owned(), ty, values })
}

/// Notes each liberty once, at the first cell that needs it.
fn read_cells(column: &Column, notes: &mut Vec<String>) -> Result<Vec<Value>, ImportError> {
    let mut first_rows = BTreeMap::new();
    let mut values = Vec::new();
    for (row, cell) in column.cells.iter().enumerate() {
        let (value, liberties) =
            read_as(&cell.text, column.declared).map_err(|cause| match cause {
                Unreadable::Elided => ImportError::Elided {
                    line: cell.line,
                    example: row + 1,
                    column: excerpt(column.name()),
                    text: excerpt(&cell.text),
                },
                cause => cell_error(column, row, cause.to_string()),
            })?;
        for liberty in liberties {
            first_rows.entry(liberty).or_insert(row);
        }
        values.push(value);
    }
    for (liberty, row) in first_rows {
        let (name, cell) = (excerpt(column.name()), &column.cells[row]);
        let reading = match liberty {
            Liberty::UnquotedString => "read text without quotes as a string",
            Liberty::Thousands => "read commas as parting thousands",
            Liberty::UnevenCommas => "read every comma as parting elements, not thousands",
            Liberty::OtherQuotes => "read single or curly quotes as plain ones",
            Liberty::CurlyQuoteAsText => "kept the curly quotes inside a string as text",
            Liberty::OddSpace => "read a no-break space or a line break in a string as a space",
            Liberty::Verbatim => "took the text between the outer quotes as it stands",
            Liberty::QuotedList if column.declared.is_some() => continue,
            Liberty::QuotedList => "read brackets inside quotes as a string, not a list",
        };
        notes.push(format!(
            "line {}, column `{name}`: {reading}, as in `{}`",
            cell.line,
            excerpt(&cell.text)
        ));
    }
    Ok(values)
}

fn read_as(text: &str, declared: Option<Type>) -> Result<cell::Reading, Unreadable> {
    let Some(ty) = declared else {
        return cell::read(text, Words::Infer);
    };
    let words = if ty.scalar == Scalar::String { Words::Strings } else { Words::Infer };
    let is_string = ty == Type::scalar(Scalar::String);
    match cell::read(text, words) {
        Ok((Value::List(_), _)) | Err(_) if is_string => {
            let quoted = text.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
            let liberties = quoted.map(|_| Liberty::Verbatim).into_iter().collect();
            Ok((Value::String(quoted.unwrap_or(text).to_owned()), liberties))
        }
        // A spreadsheet puts quotes around any cell that has a comma.
        Ok((Value::String(inner), _)) if !is_string && text.starts_with('"') => {
            cell::read(&inner, words)
        }
        reading => reading,
    }
}

/// The first scalar sets the depth and the kind; the others can only widen a number.
/// Also gives that scalar's row.
fn infer_type(
    column: &Column,
    values: &[Value],
    notes: &mut Vec<String>,
) -> Result<(Type, usize), ImportError> {
    let name = excerpt(column.name());
    let mut types = values.iter().map(first_scalar_type).enumerate();
    let Some((row, Some(first))) = types.find(|(_, ty)| ty.is_some()) else {
        let depth = values.iter().map(list_depth).max().unwrap_or(1);
        return Err(ImportError::OnlyEmptyLists { column: name, brackets: "[]".repeat(depth) });
    };
    let holds =
        |scalar| values.iter().any(|value| value.any(&|item| scalar_of(item) == Some(scalar)));
    let widest = [Scalar::Double, Scalar::Long]
        .into_iter()
        .find(|&scalar| first.scalar.is_number() && holds(scalar));
    let ty = Type { scalar: widest.unwrap_or(first.scalar), ..first };
    let is_fraction = |item: &Value| item.as_double().is_some_and(|number| number.fract() != 0.0);
    let reason = match widest {
        Some(Scalar::Long) => Some("a value needs more than 32 bits"),
        Some(_) if !values.iter().any(|value| value.any(&is_fraction)) => {
            Some("a whole number has a decimal point or an exponent")
        }
        Some(_) if holds(Scalar::Int) || holds(Scalar::Long) => {
            Some("it mixes integers and decimals")
        }
        _ => None,
    };
    notes.extend(reason.map(|reason| format!("column `{name}` is `{ty}`, as {reason}")));
    Ok((ty, row))
}

fn scalar_of(value: &Value) -> Option<Scalar> {
    match value {
        Value::Int(int) if i32::try_from(*int).is_ok() => Some(Scalar::Int),
        Value::Int(_) => Some(Scalar::Long),
        Value::Double(_) => Some(Scalar::Double),
        Value::Bool(_) => Some(Scalar::Bool),
        Value::String(_) => Some(Scalar::String),
        Value::List(_) | Value::Other(_) => None,
    }
}

fn first_scalar_type(value: &Value) -> Option<Type> {
    match value.as_list() {
        Some(items) => {
            items.iter().find_map(first_scalar_type).map(|ty| Type { depth: ty.depth + 1, ..ty })
        }
        None => scalar_of(value).map(Type::scalar),
    }
}

fn list_depth(value: &Value) -> usize {
    value.as_list().map_or(0, |items| 1 + items.iter().map(list_depth).max().unwrap_or(0))
}

fn cell_error(column: &Column, row: usize, cause: String) -> ImportError {
    let (name, cell) = (excerpt(column.name()), &column.cells[row]);
    let remedy = if column.declared.is_some() {
        "correct the cell or the type".to_owned()
    } else {
        let as_strings = cell::read(&cell.text, Words::Strings);
        let brackets = "[]".repeat(as_strings.map_or(0, |(value, _)| list_depth(&value)));
        format!(
            "correct the cell, or pass `--type '{name}=string{brackets}'` if the column is text"
        )
    };
    ImportError::Cell {
        line: cell.line,
        example: row + 1,
        column: name,
        text: excerpt(&cell.text),
        cause,
        remedy,
    }
}
