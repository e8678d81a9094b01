//! An SQL problem's tables in words.

use judge_model::problem::{Column, Query, Table as Schema, Tie};

use crate::escape::inert_line;
use crate::rows::spelled;
use crate::table::{Cell, Table};
use crate::{HEADING, Locale, tr};

/// For `judge show`. It is inert.
pub fn text(query: &Query, locale: Locale) -> String {
    let describe = |schema: &Schema| {
        let mut table = Table::new(&headings(locale));
        columns(schema, query, locale).for_each(|row| table.push(row.map(Cell::new)));
        let rules: String = rules(schema, locale).map(|rule| rule + "\n").collect();
        let about = inert_line(&locale.say(&schema.about));
        format!("{HEADING}{}{HEADING:#}  {about}\n{table}{rules}\n", schema.name)
    };
    query.tables.iter().map(describe).collect::<String>() + &inert_line(&result(query, locale))
}

pub fn headings(locale: Locale) -> [&'static str; 4] {
    locale.pick(["컬럼", "타입", "NULL", "설명"], ["Column", "Type", "NULL", "Meaning"])
}

/// The rows under the [`headings`].
pub fn columns(
    schema: &Schema,
    query: &Query,
    locale: Locale,
) -> impl Iterator<Item = [String; 4]> {
    schema.columns.iter().map(move |column| {
        let nullable = if column.is_nullable { locale.pick("가능", "yes") } else { "" };
        let notes = notes(column, schema, query, locale).join("; ");
        [column.name.clone(), column.ty.to_string(), nullable.to_owned(), notes]
    })
}

pub fn rules(schema: &Schema, locale: Locale) -> impl Iterator<Item = String> {
    let names = |key: &[usize]| {
        let names: Vec<_> = key.iter().map(|at| &*schema.columns[*at].name).collect();
        (!names.is_empty()).then(|| names.join(", "))
    };
    let unique = names(&schema.unique).map(|unique| {
        tr!(
            locale,
            "{unique} 값이 모두 같은 두 행은 없습니다.",
            "No two rows agree in all of {unique}."
        )
    });
    let every = names(&schema.every).map(|every| {
        tr!(locale, "{every}마다 행이 하나씩 있습니다.", "There is one row for each {every}.")
    });
    unique.into_iter().chain(every)
}

pub fn result(query: &Query, locale: Locale) -> String {
    let result = query.columns.join(", ");
    tr!(locale, "결과 컬럼: {result}", "Columns of the result: {result}")
}

fn notes(column: &Column, own: &Schema, query: &Query, locale: Locale) -> Vec<String> {
    let mut notes = vec![locale.say(&column.about)];
    notes.extend(column.is_distinct.then(|| tr!(locale, "중복 없음", "unique")));
    let mut values: Vec<_> = column.one_of.iter().collect();
    values.sort_by(|a, b| a.total_cmp(b));
    values.dedup();
    notes.push(values.into_iter().map(spelled).collect::<Vec<_>>().join(" / "));
    notes.extend(match column.tie {
        Some(Tie::References { table, column, has_orphans: false }) => Some(format!(
            "→ {}.{}",
            query.tables[table].name, query.tables[table].columns[column].name
        )),
        Some(Tie::After(base)) => Some(format!("≥ {}", own.columns[base].name)),
        _ => None,
    });
    notes.retain(|note| !note.is_empty());
    notes
}
