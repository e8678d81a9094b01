//! A value as text, as a grid or as a table.

use judge_history::transcript::{Sheet, Shown};
use judge_model::problem::{Problem, rows_of};
use judge_model::value::{Excerpt, Value};

use crate::escape::{clip_lines, inert};
use crate::rows;

const MOST_LINES: usize = 40;
/// Of a grid that is drawn.
const LONGEST_SIDE: usize = 20;
const LONGEST_CELL: usize = 12;

pub fn spelled(value: &Excerpt) -> Shown {
    Shown::Text(text(value))
}

/// A program's input or output, line under line.
pub fn printed(value: &Excerpt) -> Shown {
    let Some(whole) = value.value.as_str() else { return spelled(value) };
    let mut lines = clip_lines(whole, MOST_LINES);
    lines.extend(value.cut_from.map(|_| "…".to_owned()));
    Shown::Text(lines.join("\n"))
}

/// An argument, as a grid if the problem is about one and this may be it.
pub fn drawn(value: &Excerpt, problem: &Problem) -> Shown {
    let is_a_map = |cells: &Vec<Vec<Value>>| {
        is_about_a_grid(problem)
            && cells.len() > 1
            && cells.iter().all(|row| row.len() == cells[0].len())
    };
    match cells(value, problem).filter(is_a_map) {
        Some(cells) => grid(value, &cells, Vec::new()),
        None => spelled(value),
    }
}

/// Two answers as grids, each with the cells marked in which it differs from the other.
pub fn side_by_side(expected: &Excerpt, actual: &Excerpt, problem: &Problem) -> Option<[Shown; 2]> {
    let (wanted, found) = (cells(expected, problem)?, cells(actual, problem)?);
    // One missing item would put all the later ones out of place.
    if expected.value.length() != actual.value.length() {
        return None;
    }
    let at = |cells: &'_ [Vec<Value>], (row, column): (usize, usize)| -> Option<Value> {
        cells.get(row)?.get(column).cloned()
    };
    let differs = |place: &(usize, usize)| match (at(&wanted, *place), at(&found, *place)) {
        (Some(wanted), Some(found)) => {
            wanted != found && !problem.comparison.matches(&wanted, &found)
        }
        _ => true,
    };
    let [expected_marks, actual_marks] =
        [&wanted, &found].map(|cells| places(cells).filter(differs).collect::<Vec<_>>());
    // A flat list and its one-row table have the same cells.
    let is_telling = !(expected_marks.is_empty() && actual_marks.is_empty());
    is_telling
        .then(|| [grid(expected, &wanted, expected_marks), grid(actual, &found, actual_marks)])
}

/// The first rows of an SQL table. `is_marked` is asked of a row and a column.
pub fn table(
    headings: &[impl AsRef<str>],
    rows: &Excerpt,
    is_marked: impl Fn(&[Value], usize) -> bool,
) -> Shown {
    let mut first = rows_of(&rows.value);
    let rows_in_all = rows.cut_from.unwrap_or(first.len());
    first.truncate(rows::MANY);
    let marked = places(&first).filter(|(row, column)| is_marked(first[*row], *column)).collect();
    let spell = |row: &&[Value]| row.iter().map(|cell| inert(&rows::spelled(cell))).collect();
    Shown::Table {
        headings: headings.iter().map(|heading| inert(heading.as_ref())).collect(),
        sheet: Sheet { rows: first.iter().map(spell).collect(), marked },
        rows_in_all,
    }
}

fn text(value: &Excerpt) -> String {
    inert(&value.preview(Excerpt::SIZE))
}

fn is_about_a_grid(problem: &Problem) -> bool {
    problem.topics.contains(&"grid")
}

/// `None` unless it is a small list. On a grid, a list of strings is a table of letters.
fn cells(value: &Excerpt, problem: &Problem) -> Option<Vec<Vec<Value>>> {
    let is_short = |items: &&[Value]| (1..=LONGEST_SIDE).contains(&items.len());
    let items = value.value.as_list().filter(|_| value.cut_from.is_none()).filter(is_short)?;
    let row = |item: &Value| match item {
        Value::List(row) => Some(&row[..]).filter(is_short).map(<[Value]>::to_vec),
        Value::String(row) if is_about_a_grid(problem) && row.chars().count() <= LONGEST_SIDE => {
            // Unlike a string, these are drawn without quotes.
            Some(row.chars().map(|letter| Value::Other(letter.into())).collect())
        }
        _ => None,
    };
    let cells: Vec<_> =
        items.iter().map(row).collect::<Option<_>>().unwrap_or_else(|| vec![items.to_vec()]);
    let is_small =
        |cell: &Value| cell.as_list().is_none() && cell.to_string().chars().count() <= LONGEST_CELL;
    cells.iter().flatten().all(is_small).then_some(cells)
}

fn places(rows: &[impl AsRef<[Value]>]) -> impl Iterator<Item = (usize, usize)> {
    let in_row =
        |(row, cells): (usize, &[Value])| (0..cells.len()).map(move |column| (row, column));
    rows.iter().map(AsRef::as_ref).enumerate().flat_map(in_row)
}

fn grid(value: &Excerpt, cells: &[Vec<Value>], marked: Vec<(usize, usize)>) -> Shown {
    let spell = |cell: &Value| inert(&cell.to_string());
    let rows = cells.iter().map(|row| row.iter().map(spell).collect()).collect();
    Shown::Grid { text: text(value), sheet: Sheet { rows, marked } }
}

#[cfg(test)]
mod tests {
    use judge_bank::builtin;
    use judge_model::value::literal::parse_typed;

    use super::*;

    fn problem(topics: &[&'static str]) -> Problem {
        Problem { topics: topics.into(), ..builtin::load(&builtin::ALL[0]).unwrap() }
    }

    fn value(text: &str) -> Excerpt {
        Excerpt::bounded(&parse_typed(text).unwrap().0)
    }

    fn marks(
        expected: &str,
        actual: &str,
        topics: &[&'static str],
    ) -> Option<[Vec<(usize, usize)>; 2]> {
        let grids = side_by_side(&value(expected), &value(actual), &problem(topics))?;
        Some(grids.map(|shown| match shown {
            Shown::Grid { sheet, .. } => sheet.marked,
            other => panic!("{other:?}"),
        }))
    }

    #[test]
    fn only_cells_that_are_wrong_by_the_problems_rule_are_marked() {
        assert_eq!(marks("[0.5, 2.0]", "[0.50000001, 3]", &[]), Some([vec![(0, 1)], vec![(0, 1)]]));
        assert_eq!(
            marks("[[1, 2], [3, 4]]", "[[1, 2], [0, 4]]", &[]),
            Some([vec![(1, 0)], vec![(1, 0)]])
        );
        assert_eq!(
            marks(r#"["ab", "cd"]"#, r#"["ab", "cx"]"#, &["grid"]),
            Some([vec![(1, 1)], vec![(1, 1)]])
        );
        assert_eq!(marks("[1]", "[[1]]", &[]), None);
        assert_eq!(marks("[5, 8, 6]", "[8, 6]", &[]), None);
    }

    #[test]
    fn an_argument_is_drawn_only_if_it_is_a_rectangle_in_a_problem_about_grids() {
        let is_drawn =
            |text, topics| matches!(drawn(&value(text), &problem(topics)), Shown::Grid { .. });
        assert!(is_drawn("[[1, 0], [0, 1]]", &["grid"]));
        assert!(!is_drawn("[[1, 0], [0, 1]]", &["graph"]));
        assert!(!is_drawn(r#"["left", "up"]"#, &["grid"]));
    }
}
