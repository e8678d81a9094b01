//! What MySQL runs without complaint, but not as its writer meant. Oracle does as they meant.

use std::ops::Range;

use judge_model::finding::Hint;
use judge_model::problem::Query;

use crate::Source;

/// A whole key that is a literal or a quoted name, which the code shows as `_`s.
const QUOTED_KEY: &str =
    r"(?i)\bORDER\s+BY\s+(?:[^();]*?,\s*)??(_+)\s*(?:ASC\b|DESC\b|LIMIT\b|[,;)]|$)";

pub fn hints(source: &Source, query: &Query) -> Vec<Hint> {
    let is_text = |key: &Range<usize>| source.text[key.start..].starts_with(['\'', '"']);
    let columns = query.tables.iter().flat_map(|table| &table.columns);
    let dates: Vec<&str> = columns.filter(|it| it.ty.is_moment()).map(|it| &*it.name).collect();
    let date = format!(r"(?:\w+\.)?\b(?:{})\b", dates.join("|"));
    let subtracts = !dates.is_empty() && source.has(&format!(r"(?i){date}\s*-\s*{date}"));
    let signs = [
        (Hint::QuotedSortKey, source.find(QUOTED_KEY).iter().any(is_text)),
        (Hint::SubtractedDates, subtracts),
    ];
    signs.into_iter().filter_map(|(hint, is_there)| is_there.then_some(hint)).collect()
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use judge_model::problem::{Column, ColumnType, Table};

    use super::*;

    #[test]
    fn a_pitfall_is_named_only_where_it_is() {
        let columns = vec![Column::new("DAY", ColumnType::Date), Column::new("N", ColumnType::Int)];
        let query = Query { tables: vec![Table::new("T", columns)], ..Query::default() };
        for (text, expected) in [
            ("ORDER BY '건수' DESC", Some(Hint::QuotedSortKey)),
            ("order by n, \"a b\"\n", Some(Hint::QuotedSortKey)),
            ("ORDER BY `a b`, n = 'x', FIELD(n, 'a', 'b')", None),
            ("a.day - b.DAY + 1", Some(Hint::SubtractedDates)),
            ("N - DAY, TODAY - DAY, YEAR(DAY) - YEAR(DAY)", None),
        ] {
            let source = Source::new(Path::new("a.sql"), None, text.to_owned()).unwrap();
            assert_eq!(hints(&source, &query), Vec::from_iter(expected), "{text}");
        }
    }
}
