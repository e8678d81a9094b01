//! The `[query]` table.

use std::sync::Arc;

use judge_model::problem::{Query, Signature, Table, Tie};
use judge_model::{Suggestion, Worded, message};
use serde::Deserialize;
use toml::Spanned;

use super::diagnostic::Fault;
use super::tables::{self, GivenColumn, Schema};
use crate::Folder;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a table with `schema`, `tables` and `columns`")]
pub struct GivenQuery {
    schema: Spanned<String>,
    tables: Spanned<Vec<String>>,
    columns: Spanned<Vec<String>>,
    #[serde(default)]
    named: Vec<Spanned<String>>,
    #[serde(default)]
    order_by: Vec<String>,
    #[serde(default)]
    overrides: Vec<GivenColumn>,
}

pub fn load(given: Spanned<GivenQuery>, folder: &Folder<'_>) -> Result<Signature, Fault> {
    let (span, given) = (given.span(), given.into_inner());
    let mut schema = read_schema(&given.schema, folder)?;
    given.overrides.into_iter().try_for_each(|column| schema.override_with(column))?;
    // The schema is sound by itself, so the overrides are at fault.
    let all = schema.resolve().map_err(|fault| Fault::new(span, fault.cause))?;
    let tables = select(all, &given.tables)?;

    let (columns_span, columns) = (given.columns.span(), given.columns.into_inner());
    if columns.is_empty() {
        let cause = message!("결과의 컬럼을 하나 이상 적으세요", "name the columns of the result");
        return Err(Fault::new(columns_span, cause));
    }
    if let Some(stray) = given.named.iter().find(|name| !columns.contains(name.get_ref())) {
        let cause = message!("`columns`에 없는 이름입니다", "it is not among `columns`");
        return Err(Fault::new(stray.span(), cause));
    }
    let named = given.named.into_iter().map(Spanned::into_inner).collect();
    Ok(Signature::of_query(Arc::new(Query { tables, columns, named, order_by: given.order_by })))
}

fn read_schema(name: &Spanned<String>, folder: &Folder<'_>) -> Result<Schema, Fault> {
    let text = folder.read(name.get_ref());
    let text = text.map_err(|error| Fault::new(name.span(), error.message()))?;
    tables::parse(&text).map_err(|fault| {
        Fault::new(name.span(), fault.place(&text, &folder.path_of(name.get_ref())).message())
    })
}

/// The named tables. A tie to any other is cut.
fn select(all: Vec<Table>, names: &Spanned<Vec<String>>) -> Result<Vec<Table>, Fault> {
    let known = || all.iter().map(|table| &*table.name);
    let unknown = names.get_ref().iter().find(|name| known().all(|known| known != *name));
    if let Some(name) = unknown.or(names.get_ref().is_empty().then_some(&String::new())) {
        let suggestion = Suggestion::among(name, known());
        let cause = message!(
            "스키마에 `{name}` 테이블이 없습니다{suggestion}",
            "the schema has no table `{name}`{suggestion}",
            suggestion
        );
        return Err(Fault::new(names.span(), cause));
    }
    let kept: Vec<usize> =
        (0..all.len()).filter(|index| names.get_ref().contains(&all[*index].name)).collect();
    if kept.iter().map(|index| &all[*index].name).ne(names.get_ref()) {
        let cause = message!(
            "테이블은 스키마의 순서대로 한 번씩 적으세요",
            "name each table once, in the schema's order"
        );
        return Err(Fault::new(names.span(), cause));
    }
    let keep = |index: &usize| {
        let mut own = all[*index].clone();
        for at in 0..own.columns.len() {
            own.columns[at].tie = match own.columns[at].tie {
                Some(Tie::References { table, column, has_orphans }) => {
                    let table = kept.iter().position(|kept| *kept == table);
                    if table.is_none() && own.every.contains(&at) {
                        own.unique = std::mem::take(&mut own.every);
                    }
                    table.map(|table| Tie::References { table, column, has_orphans })
                }
                Some(Tie::Copies { via, .. }) if own.columns[via].tie.is_none() => None,
                tie => tie,
            };
        }
        own
    };
    Ok(kept.iter().map(keep).collect())
}
