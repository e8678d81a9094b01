//! One case with its values.

use judge_history::transcript::{Change, Exhibit, Shown, Side};
use judge_model::Message;
use judge_model::finding::{self, DiffLine};
use judge_model::problem::{Problem, RowDifference, Table, rows_of};
use judge_model::report::{CaseReport, QueryReport};
use judge_model::value::{Excerpt, Value};

use super::shown::{self, drawn};
use crate::escape::clip_lines;
use crate::{Locale, caveats, diff, hints, rerun, rows, words};

const PRINTED_LINES: usize = 200;

pub fn exhibit(name: Message, case: &CaseReport, problem: &Problem) -> Exhibit {
    let note = case.caveat.as_ref().map(|it| Locale::both(|locale| caveats::describe(it, locale)));
    let [korean, english] = [Locale::Ko, Locale::En].map(|locale| hints::for_case(case, locale));
    let hints =
        korean.into_iter().zip(english).map(|(korean, english)| Message { korean, english });
    let [stdout, stderr] = [&case.stdout, &case.stderr].map(|it| clip_lines(it, PRINTED_LINES));
    let Values { inputs, expected, actual, difference, changes } = match &case.query {
        Some(query) => of_query(case, query),
        None => of_call(case, problem),
    };
    Exhibit {
        name,
        has_passed: case.is_judged().then(|| !case.has_failed()),
        outcome: Locale::both(|locale| words::failure(case, locale)),
        inputs,
        expected: case.has_expected().then_some(expected),
        actual,
        difference,
        changes,
        note,
        hints: hints.collect(),
        stdout: stdout.join("\n"),
        stderr: stderr.join("\n"),
        line: case.fault.as_ref().and_then(|fault| fault.line),
        as_typed: rerun::as_typed(case),
    }
}

struct Values {
    inputs: Vec<(String, Shown)>,
    expected: Shown,
    actual: Option<Shown>,
    difference: Option<Message>,
    changes: Vec<Change>,
}

fn of_call(case: &CaseReport, problem: &Problem) -> Values {
    let inputs = match &case.stdin {
        Some(stdin) => vec![(String::new(), shown::printed(stdin))],
        None => case.input.iter().map(|(name, it)| (name.clone(), drawn(it, problem))).collect(),
    };
    let spell = if case.stdin.is_some() { shown::printed } else { shown::spelled };
    // Where order is free or several answers are right, a cell that differs need not be wrong.
    let is_by_cell = case.difference.as_ref().is_some_and(|difference| !difference.is_sorted);
    let grids = (case.actual.as_ref().filter(|_| is_by_cell))
        .and_then(|actual| shown::side_by_side(&case.expected, actual, problem));
    let lines = case.difference.iter().filter(|_| grids.is_none()).flat_map(|it| &it.lines);
    let changes = lines.map(change).collect();
    let (expected, actual) = match grids {
        Some([expected, actual]) => (expected, Some(actual)),
        None => (spell(&case.expected), case.actual.as_ref().map(spell)),
    };
    let difference = case.difference.as_ref().map(|difference| {
        Locale::both(|locale| {
            format!(
                "{}: {}",
                locale.pick("첫 차이", "First difference"),
                diff::place(difference, locale)
            )
        })
    });
    Values { inputs, expected, actual, difference, changes }
}

fn change(line: &DiffLine) -> Change {
    let DiffLine::Item { side, index, text } = line else {
        return Change { side: Side::Gap, label: String::new(), text: String::new() };
    };
    let side = match side {
        finding::Side::Both => Side::Both,
        finding::Side::Expected => Side::Before,
        finding::Side::Actual => Side::After,
    };
    Change {
        side,
        label: index.map(|it| format!("[{it}]")).unwrap_or_default(),
        text: text.clone(),
    }
}

fn of_query(case: &CaseReport, QueryReport { task, headings, difference }: &QueryReport) -> Values {
    let (missing, extra): (&[Value], &[Value]) = match difference {
        Some(RowDifference::Rows { missing, extra, are_repeats: false }) => (&missing.0, &extra.0),
        _ => (&[], &[]),
    };
    let result = |headings: &[String], rows: &Excerpt, odd_rows: &[Value], is_expected: bool| {
        let odd_cell = match difference {
            Some(RowDifference::Column { index, expected, actual, .. }) => {
                Some((*index, if is_expected { expected } else { actual }))
            }
            _ => None,
        };
        // A right row may have the same value.
        let is_alone = |(column, value): &(usize, &Value)| {
            rows_of(&rows.value).iter().filter(|row| row.get(*column) == Some(value)).count() == 1
        };
        let odd_cell = odd_cell.filter(is_alone);
        shown::table(headings, rows, |row, column| {
            odd_cell == Some((column, &row[column]))
                || odd_rows.iter().any(|odd| odd.as_list() == Some(row))
        })
    };
    let input = |(table, (name, rows)): (&Table, &(String, Excerpt))| {
        (name.clone(), shown::table(&table.headings(), &rows::padded(table, rows), |_, _| false))
    };
    Values {
        inputs: task.tables.iter().zip(&case.input).map(input).collect(),
        expected: result(&task.columns, &case.expected, missing, true),
        actual: case.actual.as_ref().map(|rows| result(headings, rows, extra, false)),
        difference: (difference.as_ref())
            .map(|difference| Locale::both(|locale| rows::summary(difference, task, locale))),
        changes: Vec::new(),
    }
}
