//! Gives a column one type, from all of its rows.

use std::collections::BTreeMap;

use judge_model::value::{Scalar, Type, Value};
use judge_model::{Message, Worded, message};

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

pub fn read_column(column: &Column, notes: &mut Vec<Message>) -> Result<TypedColumn, ImportError> {
    let values = read_cells(column, notes)?;
    let (ty, origin) = match column.declared {
        Some(ty) => (ty, Message::verbatim("`--type`")),
        None => {
            let (ty, row) = infer_type(column, &values, notes)?;
            (
                ty,
                message!(
                    "예제 {example}의 `{text}`",
                    "`{text}` in example {example}",
                    text = excerpt(&column.cells[row].text),
                    example = row + 1
                ),
            )
        }
    };
    let admit = |(row, value)| {
        // Only a declared `int` meets `12.0`; an inferred one has widened to `double`.
        ty.admit_result(value).map_err(|mismatch| {
            cell_error(
                column,
                row,
                message!(
                    "{mismatch} ({origin} 때문에 이 열은 `{ty}` 타입입니다)",
                    "{mismatch}, as {origin} makes the column `{ty}`",
                    mismatch,
                    origin
                ),
            )
        })
    };
    let values = values.into_iter().enumerate().map(admit).collect::<Result<_, _>>()?;
    Ok(TypedColumn { name: column.name().to_owned(), ty, values })
}

/// Notes each liberty once, at the first cell that needs it.
fn read_cells(column: &Column, notes: &mut Vec<Message>) -> Result<Vec<Value>, ImportError> {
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
                cause => cell_error(column, row, cause.message()),
            })?;
        for liberty in liberties {
            first_rows.entry(liberty).or_insert(row);
        }
        values.push(value);
    }
    for (liberty, row) in first_rows {
        let (name, cell) = (excerpt(column.name()), &column.cells[row]);
        let reading = match liberty {
            Liberty::UnquotedString => message!(
                "따옴표 없는 글자를 문자열로 읽었습니다",
                "read text without quotes as a string"
            ),
            Liberty::Thousands => {
                message!("쉼표를 천 단위 구분으로 읽었습니다", "read commas as parting thousands")
            }
            Liberty::UnevenCommas => message!(
                "쉼표를 모두 천 단위가 아닌 원소 구분으로 읽었습니다",
                "read every comma as parting elements, not thousands"
            ),
            Liberty::OtherQuotes => message!(
                "작은따옴표와 둥근 따옴표를 보통의 따옴표로 읽었습니다",
                "read single or curly quotes as plain ones"
            ),
            Liberty::CurlyQuoteAsText => message!(
                "문자열 안의 둥근 따옴표는 글자 그대로 두었습니다",
                "kept the curly quotes inside a string as text"
            ),
            Liberty::OddSpace => message!(
                "문자열 안의 특수 공백과 줄바꿈을 공백으로 읽었습니다",
                "read a no-break space or a line break in a string as a space"
            ),
            Liberty::Verbatim => message!(
                "바깥 따옴표 사이의 글자를 그대로 가져왔습니다",
                "took the text between the outer quotes as it stands"
            ),
            Liberty::QuotedList if column.declared.is_some() => continue,
            Liberty::QuotedList => message!(
                "따옴표 안의 대괄호를 배열이 아닌 문자열로 읽었습니다",
                "read brackets inside quotes as a string, not a list"
            ),
        };
        notes.push(message!(
            "{line}행, `{name}` 열: {reading} (예: `{text}`)",
            "line {line}, column `{name}`: {reading}, as in `{text}`",
            reading,
            line = cell.line,
            text = excerpt(&cell.text)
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
    notes: &mut Vec<Message>,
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
        Some(Scalar::Long) => {
            Some(message!("32비트를 넘는 값이 있어서", "a value needs more than 32 bits"))
        }
        Some(_) if !values.iter().any(|value| value.any(&is_fraction)) => Some(message!(
            "소수점이나 지수가 붙은 정수가 있어서",
            "a whole number has a decimal point or an exponent"
        )),
        Some(_) if holds(Scalar::Int) || holds(Scalar::Long) => {
            Some(message!("정수와 소수가 섞여 있어서", "it mixes integers and decimals"))
        }
        _ => None,
    };
    notes.extend(reason.map(|reason| {
        message!(
            "{reason} `{name}` 열은 `{ty}` 타입입니다",
            "column `{name}` is `{ty}`, as {reason}",
            reason
        )
    }));
    Ok((ty, row))
}

fn scalar_of(value: &Value) -> Option<Scalar> {
    match value {
        Value::Int(int) if i32::try_from(*int).is_ok() => Some(Scalar::Int),
        Value::Int(_) => Some(Scalar::Long),
        Value::Double(_) => Some(Scalar::Double),
        Value::Bool(_) => Some(Scalar::Bool),
        Value::String(_) => Some(Scalar::String),
        Value::List(_) | Value::Null | Value::Other(_) => None,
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

fn cell_error(column: &Column, row: usize, cause: Message) -> ImportError {
    let (name, cell) = (excerpt(column.name()), &column.cells[row]);
    let remedy = if column.declared.is_some() {
        message!("칸의 값이나 타입을 고치세요", "correct the cell or the type")
    } else {
        let as_strings = cell::read(&cell.text, Words::Strings);
        let brackets = "[]".repeat(as_strings.map_or(0, |(value, _)| list_depth(&value)));
        message!(
            "칸의 값을 고치거나, 문자열 열이라면 `--type '{name}=string{brackets}'` 옵션을 주세요",
            "correct the cell, or pass `--type '{name}=string{brackets}'` if the column is text"
        )
    };
    ImportError::Cell {
        line: cell.line,
        example: row + 1,
        column: name,
        text: excerpt(&cell.text),
        cause: cause.into(),
        remedy: remedy.into(),
    }
}
