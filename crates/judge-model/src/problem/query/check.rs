//! Whether rows fit their tables, and keep the tables' rules.

use std::collections::HashSet;

use super::{Column, Query, Table, Tie, rows_of};
use crate::value::Value;
use crate::{Message, message};

impl Table {
    pub const MOST_ROWS: usize = 1000;

    /// Checks the shape and the types, and gives each cell its column's own form.
    pub fn admit(&self, rows: Value) -> Result<Value, Message> {
        let (name, width) = (&self.name, self.columns.len());
        let admit_row = |(index, row): (usize, &Value)| {
            let place = format!("{name}[{index}]");
            let Some(cells) = row.as_list().filter(|cells| cells.len() == width) else {
                let cause = message!(
                    "행은 값 {width}개({headings})의 배열이어야 합니다",
                    "a row is a list of {width} values: {headings}",
                    headings = self.headings().join(", ")
                );
                return Err(cause.at(place));
            };
            let cells = self.columns.iter().zip(cells).map(|(column, cell)| column.admit(cell));
            cells.collect::<Result<_, _>>().map(Value::List).map_err(|cause| cause.at(place))
        };
        match rows.as_list().filter(|rows| rows.len() <= Table::MOST_ROWS) {
            Some(rows) => {
                rows.iter().enumerate().map(admit_row).collect::<Result<_, _>>().map(Value::List)
            }
            None => Err(message!(
                "{name}: 테이블은 {most}개 이하의 행을 담은 배열이어야 합니다",
                "{name}: a table is a list of at most {most} rows",
                most = Table::MOST_ROWS
            )),
        }
    }

    /// The columns in which no two rows may agree, alone or together.
    pub(crate) fn keys(&self) -> impl Iterator<Item = Vec<usize>> {
        let alone = (0..self.columns.len()).filter(|index| self.columns[*index].is_distinct);
        let together = [self.unique.clone(), self.every.clone()];
        alone.map(|index| vec![index]).chain(together).filter(|key| !key.is_empty())
    }
}

impl Column {
    pub fn admit(&self, cell: &Value) -> Result<Value, Message> {
        let Column { name, ty, .. } = self;
        cell.as_null().or_else(|| ty.admit(cell)).ok_or_else(|| {
            message!(
                "{name} 컬럼({ty})에는 {cell} 값을 넣을 수 없습니다",
                "{name} is {ty}, which cannot hold {cell}",
                cell = cell.preview(40)
            )
        })
    }
}

/// What MySQL would tell rows apart by: it ignores case and trailing spaces.
pub(crate) fn collated(row: &[Value], columns: &[usize]) -> Vec<String> {
    let collate = |cell: &Value| match cell {
        Value::String(text) => format!("'{}", text.trim_end_matches(' ').to_lowercase()),
        other => other.to_string(),
    };
    columns.iter().map(|index| collate(&row[*index])).collect()
}

impl Query {
    /// Checks that an answer is rows of the right width.
    pub fn admit_rows(&self, rows: Value) -> Result<Value, Message> {
        let width = self.columns.len();
        let is_cell = |cell: &Value| {
            cell.as_null().is_some() || cell.as_str().is_some() || cell.as_double().is_some()
        };
        let is_row = |row: &Value| {
            row.as_list().is_some_and(|row| row.len() == width && row.iter().all(is_cell))
        };
        match rows.as_list().is_some_and(|rows| rows.iter().all(is_row)) {
            true => Ok(rows),
            false => Err(message!(
                "결과는 숫자나 문자열 {width}개({headings})로 된 행들의 배열이어야 합니다",
                "a result is a list of rows, each of {width} numbers or strings: {headings}",
                headings = self.columns.join(", ")
            )),
        }
    }

    /// Says which rule the admitted `tables` break, if any.
    pub fn check(&self, tables: &[Value]) -> Result<(), Message> {
        let tables: Vec<Vec<&[Value]>> = tables.iter().map(rows_of).collect();
        for (table, rows) in self.tables.iter().zip(&tables) {
            self.check_table(table, rows, &tables).map_err(|cause| cause.at(&table.name))?;
            for (index, row) in rows.iter().enumerate() {
                for (own, column) in table.columns.iter().enumerate() {
                    let place = || format!("{}[{index}].{}", table.name, column.name);
                    check_cell(table, row, own, &tables).map_err(|cause| cause.at(place()))?;
                }
            }
        }
        Ok(())
    }

    fn check_table(
        &self,
        table: &Table,
        rows: &[&[Value]],
        tables: &[Vec<&[Value]>],
    ) -> Result<(), Message> {
        let names = |key: &[usize]| {
            key.iter().map(|index| &*table.columns[*index].name).collect::<Vec<_>>().join(", ")
        };
        if rows.is_empty() {
            return Err(message!("행이 하나 이상 있어야 합니다", "it must have a row"));
        }
        for key in table.keys() {
            let mut seen = HashSet::new();
            let mut known = rows.iter().filter(|row| key.iter().all(|at| row[*at] != Value::Null));
            if !known.all(|row| seen.insert(collated(row, &key))) {
                let key = names(&key);
                return Err(message!("{key} 값이 같은 행이 있습니다", "two rows agree in {key}"));
            }
        }
        for (own, Column { name, tie, .. }) in table.columns.iter().enumerate() {
            if let Some(Tie::References { table: parent, column, .. }) = *tie
                && self.tables[parent].name == table.name
                && has_a_circle(rows, own, column)
            {
                return Err(message!(
                    "{name} 값을 따라가면 제자리로 돌아옵니다",
                    "{name} leads in a circle"
                ));
            }
        }
        let choices = |index: &usize| match &table.columns[*index] {
            Column { tie: Some(Tie::References { table, .. }), .. } => tables[*table].len(),
            column => column.one_of.len(),
        };
        if !table.every.is_empty()
            && rows.len() != table.every.iter().map(choices).product::<usize>()
        {
            let key = names(&table.every);
            return Err(message!(
                "{key}마다 행이 있어야 합니다",
                "it must have a row for each {key}"
            ));
        }
        Ok(())
    }
}

/// `key` is the column that each row's `parent` refers to.
fn has_a_circle(rows: &[&[Value]], parent: usize, key: usize) -> bool {
    let place = |row: &&[Value]| {
        rows.iter().position(|other| other[key] == row[parent] && row[parent] != Value::Null)
    };
    let parents: Vec<Option<usize>> = rows.iter().map(place).collect();
    let ancestors = |row| std::iter::successors(Some(row), |row: &usize| parents[*row]);
    (0..rows.len()).any(|row| ancestors(row).nth(rows.len()).is_some())
}

fn check_cell(
    table: &Table,
    row: &[Value],
    own: usize,
    tables: &[Vec<&[Value]>],
) -> Result<(), Message> {
    let (column, cell) = (&table.columns[own], &row[own]);
    let parent = |via: usize| match table.columns[via].tie {
        Some(Tie::References { table, column, .. }) => {
            tables[table].iter().find(|parent| parent[column] == row[via])
        }
        _ => None,
    };
    let fail = |holds: bool, cause: &dyn Fn() -> Message| if holds { Ok(()) } else { Err(cause()) };
    let name = |index: usize| &table.columns[index].name;
    if let Some(Tie::Copies { via, column }) = column.tie
        && let Some(parent) = parent(via)
    {
        let via = name(via);
        return fail(parent[column] == *cell, &|| {
            message!(
                "{via} 컬럼이 가리키는 행의 값과 다릅니다",
                "it differs from the row that {via} refers to"
            )
        });
    }
    if *cell == Value::Null {
        return fail(column.is_nullable, &|| message!("NULL일 수 없습니다", "it cannot be NULL"));
    }
    fail(column.one_of.is_empty() || column.one_of.contains(cell), &|| {
        let known = Value::List(column.one_of.clone());
        message!("{known} 중 하나여야 합니다", "it must be one of {known}")
    })?;
    match column.tie {
        Some(Tie::References { has_orphans: false, .. }) => fail(parent(own).is_some(), &|| {
            message!("이 값이 가리키는 행이 없습니다", "the row that it refers to is missing")
        }),
        Some(Tie::After(base)) => {
            let moment = |index: usize| table.columns[index].ty.number_of(&row[index]);
            let other = name(base);
            fail(moment(own) >= moment(base), &|| {
                message!("{other}보다 이를 수 없습니다", "it cannot be earlier than {other}")
            })
        }
        Some(Tie::Follows(base)) => {
            let place = table.columns[base].one_of.iter().position(|value| *value == row[base]);
            let other = name(base);
            fail(place.is_none_or(|place| column.one_of[place] == *cell), &|| {
                message!("{other} 값과 맞지 않습니다", "it does not go with its {other}")
            })
        }
        _ => Ok(()),
    }
}
