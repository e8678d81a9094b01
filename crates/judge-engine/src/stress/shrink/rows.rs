//! Makes a query's failing tables smaller, by dropping rows.

use std::ops::ControlFlow;

use judge_model::problem::{Query, rows_of};
use judge_model::value::Value;

/// Drops ever shorter runs of rows, until no single row can go.
pub fn minimise(
    query: &Query,
    mut input: Vec<Value>,
    mut still_fails: impl FnMut(&[Value]) -> ControlFlow<(), bool>,
) -> ControlFlow<()> {
    let rows = |input: &[Value], table: usize| input[table].length().unwrap_or(0);
    let mut run = (0..input.len()).map(|table| rows(&input, table)).max().unwrap_or(0).div_ceil(2);
    while run > 0 {
        let mut has_shrunk = false;
        for table in 0..input.len() {
            let mut start = 0;
            while start < rows(&input, table) {
                let candidate = without(query, &input, table, start..start + run);
                if query.check(&candidate).is_ok() && still_fails(&candidate)? {
                    (input, has_shrunk) = (candidate, true);
                } else {
                    start += run;
                }
            }
        }
        run = if run == 1 && has_shrunk { 1 } else { run / 2 };
    }
    ControlFlow::Continue(())
}

fn without(
    query: &Query,
    input: &[Value],
    table: usize,
    gone: std::ops::Range<usize>,
) -> Vec<Value> {
    let mut tables: Vec<_> = input.iter().map(rows_of).collect();
    let end = gone.end.min(tables[table].len());
    tables[table].drain(gone.start..end);
    query.drop_orphans(&mut tables);
    let table =
        |rows: Vec<&[Value]>| rows.into_iter().map(|row| Value::List(row.to_vec())).collect();
    tables.into_iter().map(table).map(Value::List).collect()
}
