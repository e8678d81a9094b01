//! A schema file: the tables that SQL problems share.

mod column;

use judge_model::problem::{Column, ColumnType, Param, Table, Tie};
use judge_model::{Message, message};
use serde::Deserialize;
use serde::de::IgnoredAny;
use toml::Spanned;
use toml::de::{DeTable, Deserializer};

use super::diagnostic::Fault;
pub use column::GivenColumn;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Schema {
    #[serde(rename = "format")]
    _format: Option<IgnoredAny>,
    tables: Vec<GivenTable>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a table with `name` and `columns`")]
struct GivenTable {
    name: Spanned<String>,
    #[serde(default)]
    ko: String,
    #[serde(default)]
    en: String,
    columns: Vec<GivenColumn>,
    #[serde(default)]
    unique: Vec<Spanned<String>>,
    #[serde(default)]
    every: Vec<Spanned<String>>,
    share: Option<f64>,
}

pub fn parse(text: &str) -> Result<Schema, Fault> {
    let document = DeTable::parse(text)?;
    super::check_format(document.get_ref())?;
    let schema = Schema::deserialize(Deserializer::from(document))?;
    schema.resolve().map(|_| schema)
}

impl Schema {
    /// `changes` is named `TABLE.COLUMN`.
    pub fn override_with(&mut self, changes: GivenColumn) -> Result<(), Fault> {
        let name = changes.name.get_ref();
        let column = name.split_once('.').and_then(|(table, column)| {
            let table = self.tables.iter_mut().find(|it| it.name.get_ref() == table)?;
            table.columns.iter_mut().find(|it| it.name.get_ref() == column)
        });
        let Some(column) = column else {
            let cause = message!(
                "스키마에 `{name}` 컬럼이 없습니다. 테이블.컬럼 꼴로 적으세요",
                "the schema has no column `{name}`; write TABLE.COLUMN"
            );
            return Err(Fault::new(changes.name.span(), cause));
        };
        column.override_with(changes);
        Ok(())
    }

    pub fn resolve(&self) -> Result<Vec<Table>, Fault> {
        let mut tables: Vec<Table> = Vec::new();
        for given in &self.tables {
            let name = new_name(&given.name, tables.iter().map(|table| &table.name))?;
            let about = Message { korean: given.ko.clone(), english: given.en.clone() };
            let share = given.share.unwrap_or(1.0);
            let mut table = Table { about, share, ..Table::new(&name, Vec::new()) };
            for column in &given.columns {
                let name = new_name(&column.name, table.columns.iter().map(|it| &it.name))?;
                let place = format!("{}.{name}", table.name);
                let resolved = column.resolve(name, &table, &tables);
                table
                    .columns
                    .push(resolved.map_err(|it| Fault::new(column.name.span(), it.at(place)))?);
            }
            check_width(&table).map_err(|cause| Fault::new(given.name.span(), cause))?;
            table.unique = indices(&given.unique, &table)?;
            table.every = indices(&given.every, &table)?;
            check_every(&table, &given.every, tables.len())?;
            tables.push(table);
        }
        Ok(tables)
    }
}

/// Names are written into SQL and TOML as they are.
fn new_name<'a>(
    name: &Spanned<String>,
    mut earlier: impl Iterator<Item = &'a String>,
) -> Result<String, Fault> {
    let text = name.get_ref();
    if Param::is_valid_name(text)
        && text.len() <= 64
        && earlier.all(|it| !it.eq_ignore_ascii_case(text))
    {
        return Ok(text.clone());
    }
    let cause = message!(
        "이름은 영문자, 숫자, `_`로 64자까지 쓸 수 있고, 서로 달라야 합니다",
        "a name is up to 64 ASCII letters, digits and `_`, and is used once"
    );
    Err(Fault::new(name.span(), cause))
}

/// MySQL holds a row in 64 KB, at four bytes a character.
fn check_width(table: &Table) -> Result<(), Message> {
    const MOST_COLUMNS: usize = 100;
    const MOST_CHARACTERS: usize = 15_000;
    let length =
        |column: &Column| if let ColumnType::Text { length } = column.ty { length } else { 0 };
    let fits = (1..=MOST_COLUMNS).contains(&table.columns.len())
        && table.columns.iter().map(length).sum::<usize>() <= MOST_CHARACTERS;
    fits.then_some(()).ok_or_else(|| {
        message!(
            "테이블의 컬럼은 1개 이상 {MOST_COLUMNS}개 이하, VARCHAR 길이의 합은 {MOST_CHARACTERS} 이하여야 합니다",
            "a table has 1 to {MOST_COLUMNS} columns, whose VARCHARs hold at most {MOST_CHARACTERS} characters together"
        )
    })
}

fn indices(names: &[Spanned<String>], table: &Table) -> Result<Vec<usize>, Fault> {
    let index = |name: &Spanned<String>| {
        column::earlier(table, name.get_ref()).map_err(|cause| Fault::new(name.span(), cause))
    };
    names.iter().map(index).collect()
}

fn check_every(table: &Table, names: &[Spanned<String>], own_index: usize) -> Result<(), Fault> {
    let is_countable = |index: &usize| match &table.columns[*index] {
        Column { is_nullable: true, .. } => false,
        Column { tie: Some(Tie::References { table, has_orphans, .. }), .. } => {
            *table < own_index && !has_orphans
        }
        column => !column.one_of.is_empty(),
    };
    let Some(place) = table.every.iter().position(|index| !is_countable(index)) else {
        return Ok(());
    };
    let cause = message!(
        "`every`의 컬럼은 NULL이 없어야 하고, `one_of`가 있거나 다른 테이블을 참조해야 합니다",
        "a column of `every` is never NULL, and has `one_of` or references another table"
    );
    Err(Fault::new(names[place].span(), cause))
}
