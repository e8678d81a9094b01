//! The task of writing one SQL query.
//!
//! Its arguments are tables. Each is a list of rows, and so is the answer.

mod cell;
mod check;
mod rows;
#[cfg(test)]
mod tests;

use crate::Message;
use crate::value::Value;

pub use cell::ColumnType;
pub(crate) use check::collated;
pub use rows::{RowDifference, rows_of};

#[derive(Clone, Debug, Default)]
pub struct Query {
    /// Each comes after those that it refers to.
    pub tables: Vec<Table>,
    /// The headings of the answer. Only their number counts, as on the site.
    pub columns: Vec<String>,
    /// The headings that the statement prescribes.
    pub named: Vec<String>,
    /// The reference's columns that fix the order. They may come after the answer's own.
    pub order_by: Vec<String>,
}

#[derive(Clone, Debug)]
pub struct Table {
    pub name: String,
    pub about: Message,
    pub columns: Vec<Column>,
    /// No two rows agree in all of these columns.
    pub unique: Vec<usize>,
    /// It has exactly one row for each combination of these columns' values.
    pub every: Vec<usize>,
    /// How many rows are drawn, for each one of a case's size.
    pub share: f64,
}

#[derive(Clone, Debug)]
pub struct Column {
    pub name: String,
    pub ty: ColumnType,
    pub about: Message,
    pub is_nullable: bool,
    pub is_distinct: bool,
    /// All the values that it may hold, unless it is empty.
    pub one_of: Vec<Value>,
    pub tie: Option<Tie>,
    pub supply: Supply,
}

/// How a column's value hangs on another's. A bare index is an earlier column of its own table.
#[derive(Clone, Copy, Debug)]
pub enum Tie {
    /// It is among the values of that column, or with orphans usually so.
    References { table: usize, column: usize, has_orphans: bool },
    /// It equals `column` of the row that `via` references.
    Copies { via: usize, column: usize },
    /// It is no earlier than that date. Its supply counts days from there.
    After(usize),
    /// Its `one_of` runs parallel to that column's.
    Follows(usize),
}

/// What a column's values are drawn from. It limits no written case.
#[derive(Clone, Debug, Default)]
pub struct Supply {
    pub among: Vec<Value>,
    pub span: Option<Span>,
    /// Makes text of a number, which fills its run of `#`.
    pub format: Option<String>,
}

/// In the units of [`ColumnType::number_of`].
#[derive(Clone, Copy, Debug)]
pub struct Span {
    pub low: i64,
    pub high: i64,
    pub step: i64,
}

impl Column {
    /// With no rules, and nothing to draw from.
    pub fn new(name: &str, ty: ColumnType) -> Column {
        let (about, is_nullable, is_distinct, one_of, tie, supply) = Default::default();
        Column { name: name.to_owned(), ty, about, is_nullable, is_distinct, one_of, tie, supply }
    }
}

impl Table {
    /// With no rules.
    pub fn new(name: &str, columns: Vec<Column>) -> Table {
        let (about, unique, every) = Default::default();
        Table { name: name.to_owned(), about, columns, unique, every, share: 1.0 }
    }

    pub fn headings(&self) -> Vec<&str> {
        self.columns.iter().map(|column| &*column.name).collect()
    }
}

impl Query {
    /// Drops the rows whose referenced row is gone, and theirs in turn.
    pub fn drop_orphans(&self, tables: &mut [Vec<&[Value]>]) {
        for (index, table) in self.tables.iter().enumerate() {
            for (own, Column { tie, .. }) in table.columns.iter().enumerate() {
                let Some(Tie::References { table, column, has_orphans: false }) = *tie else {
                    continue;
                };
                loop {
                    let (parents, before) = (tables[table].clone(), tables[index].len());
                    let is_held = |key: &Value| parents.iter().any(|parent| parent[column] == *key);
                    tables[index].retain(|row| row[own] == Value::Null || is_held(&row[own]));
                    if tables[index].len() == before {
                        break;
                    }
                }
            }
        }
    }
}
