//! Decides what each column is: a parameter, the result, or something to leave out.

use judge_model::problem::{MAX_CASES, MAX_PARAMS};
use judge_model::value::Type;
use judge_model::{Message, message};

use super::error::{excerpt, first_few};
use super::table::{Cell, Table, same_text};
use super::{ImportError, Options, names};

pub struct Column {
    header: Cell,
    /// Counted from 1.
    position: usize,
    /// The type that the user gave.
    pub declared: Option<Type>,
    /// One for each example.
    pub cells: Vec<Cell>,
}

pub struct Signature {
    pub params: Vec<Column>,
    pub result: Column,
}

/// Splits a rectangular table.
pub fn signature(
    table: Table,
    options: &Options,
    notes: &mut Vec<Message>,
) -> Result<Signature, ImportError> {
    let line = table.line;
    let is_value = |cell: &Cell| {
        cell.text.starts_with(|first: char| first.is_ascii_digit() || "[\"-".contains(first))
    };
    if table.rows.first().is_some_and(|header| header.iter().all(is_value)) {
        return Err(ImportError::NoHeader { line });
    }
    let mut columns = split(table)?;
    apply_options(&mut columns, options)?;
    drop_annotations(&mut columns, notes);

    let named_result = columns.iter().rposition(|column| names::is_result(&column.header.text));
    if let Some(Column { header, .. }) = named_result.and_then(|index| columns.get(index + 1)) {
        return Err(ImportError::AfterResult { line: header.line, header: excerpt(&header.text) });
    }
    let result =
        columns.pop().filter(|_| !columns.is_empty()).ok_or(ImportError::NoParams { line })?;
    if named_result.is_none() {
        notes.push(message!(
            "마지막 열(`{name}`)을 결과로 보았습니다",
            "took the last column, `{name}`, as the result",
            name = excerpt(result.name())
        ));
    }
    check_names(&columns, notes)?;
    Ok(Signature { params: columns, result })
}

impl Column {
    pub fn name(&self) -> &str {
        names::identifier(&self.header.text).unwrap_or(&self.header.text)
    }

    fn is_called(&self, name: &str) -> bool {
        name == self.name() || name == self.header.text
    }

    /// Whether the cells read 1, 2, 3 or `예1`, `예2`, `예3`.
    fn counts_rows(&self) -> bool {
        let number = |cell: &Cell| {
            cell.text
                .trim_matches(|mark: char| !mark.is_ascii_digit() && !"-[]\"".contains(mark))
                .parse()
        };
        // An index column that has no header starts from 0.
        let first = usize::from(!self.header.text.is_empty() || number(&self.cells[0]) != Ok(0));
        (first..).zip(&self.cells).all(|(row, cell)| number(cell) == Ok(row))
    }
}

fn split(table: Table) -> Result<Vec<Column>, ImportError> {
    let mut rows = table.rows.into_iter();
    let header = rows.next().unwrap_or_default();
    let examples: Vec<_> = rows.filter(|row| !same_text(row, &header)).collect();
    match examples.len() {
        0 => return Err(ImportError::NoExamples { line: table.line }),
        count if count > MAX_CASES => return Err(ImportError::TooManyCases(count)),
        _ => {}
    }
    let column =
        |(position, header)| Column { header, position, declared: None, cells: Vec::new() };
    let mut columns: Vec<_> = (1..).zip(header).map(column).collect();
    for row in examples {
        columns.iter_mut().zip(row).for_each(|(column, cell)| column.cells.push(cell));
    }
    columns.retain(|column| {
        !column.header.text.is_empty() || column.cells.iter().any(|cell| !cell.text.is_empty())
    });
    Ok(columns)
}

fn apply_options(columns: &mut Vec<Column>, options: &Options) -> Result<(), ImportError> {
    let find = |columns: &[Column], flag, name: &str| {
        columns.iter().position(|column| column.is_called(name)).ok_or_else(|| {
            ImportError::UnknownColumn {
                flag,
                name: excerpt(name),
                columns: first_few(
                    columns.iter().map(|column| format!("`{}`", excerpt(column.name()))),
                ),
            }
        })
    };
    for name in &options.ignore {
        find(columns, "--ignore", name)?;
    }
    for (name, ty) in &options.types {
        let index = find(columns, "--type", name)?;
        if columns[index].declared.replace(*ty).is_some_and(|earlier| earlier != *ty) {
            return Err(ImportError::TwoTypes { column: excerpt(name) });
        }
    }
    columns.retain(|column| !options.ignore.iter().any(|name| column.is_called(name)));
    Ok(())
}

/// Leaves out row numbers and remarks. A column that was given a type is neither.
fn drop_annotations(columns: &mut Vec<Column>, notes: &mut Vec<Message>) {
    let result = columns
        .iter()
        .rfind(|column| names::is_result(&column.header.text))
        .map(|column| column.position);
    let is_annotation = |column: &mut Column| {
        let header = &column.header.text;
        let is_after_result = result.is_some_and(|result| column.position > result);
        column.declared.is_none()
            && (names::is_annotation(header)
                || names::may_be_remark(header) && is_after_result
                || names::may_be_counter(header) && column.counts_rows())
    };
    let dropped: Vec<_> = columns.extract_if(.., is_annotation).collect();
    if !dropped.is_empty() {
        let headers = first_few(dropped.iter().map(|column| format!("`{}`", column.header.text)));
        notes.push(message!(
            "{headers} 열은 번호나 설명으로 보고 뺐습니다. 남기려면 `--type`으로 타입을 지정하세요",
            "left out {headers} as row numbers or remarks; `--type` keeps a column"
        ));
    }
}

fn check_names(params: &[Column], notes: &mut Vec<Message>) -> Result<(), ImportError> {
    if params.len() > MAX_PARAMS {
        return Err(ImportError::TooManyParams);
    }
    for (index, param) in params.iter().enumerate() {
        let (line, header, name) =
            (param.header.line, excerpt(&param.header.text), excerpt(param.name()));
        if header.is_empty() {
            return Err(ImportError::Unnamed { line, position: param.position });
        } else if names::identifier(&param.header.text).is_none() {
            return Err(ImportError::BadName { line, header });
        } else if params[..index].iter().any(|earlier| earlier.name() == param.name()) {
            return Err(ImportError::RepeatedName { line, name });
        } else if name != header {
            notes.push(message!(
                "`{header}` 열의 매개변수 이름은 `{name}`입니다",
                "named column `{header}` `{name}`"
            ));
        } else if names::may_be_counter(&name) && param.declared.is_none() {
            notes.push(message!(
                "`{name}` 열을 매개변수로 보았습니다. 빼려면 `--ignore {name}` 옵션을 주세요",
                "took `{name}` as a parameter; `--ignore {name}` leaves it out"
            ));
        }
    }
    Ok(())
}
