//! Compares the rows of a result with the right ones: by value, and not by type or heading.

use std::collections::HashMap;

use super::Query;
use super::check::collated;
use crate::value::Value;

const ROWS_NAMED: usize = 5;

/// Why a result is wrong.
#[derive(Clone, Debug, PartialEq)]
pub enum RowDifference {
    ColumnCount {
        actual: usize,
    },
    /// The headings are the right ones, in another order.
    ColumnOrder,
    /// The rows are right but for this column, of which these are one row's two values.
    Column {
        index: usize,
        expected: Value,
        actual: Value,
        is_only_format: bool,
    },
    /// The first few of each, and how many there are.
    Rows {
        missing: (Vec<Value>, usize),
        extra: (Vec<Value>, usize),
        are_repeats: bool,
    },
    Order,
}

pub fn rows_of(table: &Value) -> Vec<&[Value]> {
    table.as_list().unwrap_or_default().iter().filter_map(Value::as_list).collect()
}

/// A row's cells as they are compared. `None` is `NULL`.
type Key = Vec<Option<String>>;

/// Where the answer has numbers, text that spells the same number is right too.
fn keys(rows: &[&[Value]], expected: &[&[Value]]) -> Vec<Key> {
    let width = expected.first().map_or(0, |row| row.len());
    let is_numeric = |index: usize| expected.iter().any(|row| row[index].as_double().is_some());
    let numeric: Vec<bool> = (0..width).map(is_numeric).collect();
    let key = |(index, cell): (usize, &Value)| match cell {
        Value::Null => None,
        Value::String(text) => {
            let number = Value::from_digits(text).filter(|_| numeric.get(index) == Some(&true));
            Some(number.as_ref().map_or_else(|| text.clone(), rounded))
        }
        number => Some(rounded(number)),
    };
    rows.iter().map(|row| row.iter().enumerate().map(key).collect()).collect()
}

/// To six decimals, with no zeros at their end.
fn rounded(number: &Value) -> String {
    let Value::Double(double) = number else { return number.to_string() };
    match format!("{double:.6}").trim_end_matches('0').trim_end_matches('.') {
        "-0" => "0".to_owned(),
        digits => digits.to_owned(),
    }
}

/// The indices of the keys that `others` has fewer of.
fn surplus(keys: &[Key], others: &[Key]) -> Vec<usize> {
    let mut left: HashMap<&Key, usize> = HashMap::new();
    others.iter().for_each(|key| *left.entry(key).or_default() += 1);
    let is_over = |index: &usize| match left.get_mut(&keys[*index]).filter(|left| **left > 0) {
        Some(left) => {
            *left -= 1;
            false
        }
        None => true,
    };
    (0..keys.len()).filter(is_over).collect()
}

impl Query {
    /// The reference's rows without the columns that only order them.
    pub fn visible(&self, rows: &Value) -> Value {
        let cell = |cell: &Value| cell.as_null().unwrap_or_else(|| cell.clone());
        let row =
            |row: &[Value]| Value::List(row.iter().take(self.columns.len()).map(cell).collect());
        Value::List(rows_of(rows).into_iter().map(row).collect())
    }

    /// Whether `actual` has the rows of `reference`. Its adjacent rows that agree in the columns
    /// `order` may come in any order.
    pub fn matches(&self, reference: &Value, order: &[usize], actual: &Value) -> bool {
        let visible = self.visible(reference);
        let (ranked, expected, actual) = (rows_of(reference), rows_of(&visible), rows_of(actual));
        let (wanted, found) = (keys(&expected, &expected), keys(&actual, &expected));
        let mut start = 0;
        let is_right = |tie: &[&[Value]]| {
            let rows = start..start + tie.len();
            start = rows.end;
            surplus(&wanted[rows.clone()], &found[rows]).is_empty()
        };
        wanted.len() == found.len()
            && ranked.chunk_by(|a, b| collated(a, order) == collated(b, order)).all(is_right)
    }

    /// Of a result, with these `headings`, that does not match.
    pub fn difference(
        &self,
        expected: &Value,
        actual: &Value,
        headings: &[String],
    ) -> RowDifference {
        if headings.len() != self.columns.len() {
            return RowDifference::ColumnCount { actual: headings.len() };
        }
        let (expected, actual) = (rows_of(expected), rows_of(actual));
        let (wanted, found) = (keys(&expected, &expected), keys(&actual, &expected));
        let (missing, extra) = (surplus(&wanted, &found), surplus(&found, &wanted));
        if missing.is_empty() && extra.is_empty() {
            return RowDifference::Order;
        }
        let place = |name: &String| headings.iter().position(|it| it.eq_ignore_ascii_case(name));
        if self
            .columns
            .iter()
            .map(place)
            .collect::<Option<Vec<_>>>()
            .is_some_and(|it| !it.is_sorted())
        {
            return RowDifference::ColumnOrder;
        }
        let in_one_column = |index: usize| {
            let rest = |keys: &[Key], rows: &[usize]| -> Vec<Key> {
                rows.iter()
                    .map(|row| [&keys[*row][..index], &keys[*row][index + 1..]].concat())
                    .collect()
            };
            let (ours, theirs) = (rest(&wanted, &missing), rest(&found, &extra));
            if ours.len() != theirs.len() || !surplus(&ours, &theirs).is_empty() {
                return None;
            }
            // Only a row that the other columns tell apart has a sure counterpart.
            let is_alone = |key: &Key| ours.iter().filter(|other| *other == key).count() == 1;
            let one = ours.iter().position(is_alone)?;
            let twin = theirs.iter().position(|key| *key == ours[one])?;
            let (expected, actual) = (&expected[missing[one]][index], &actual[extra[twin]][index]);
            let is_only_format = is_same_day(expected, actual) || is_same_day(actual, expected);
            // With no other column to go by, the two may as well be different rows.
            (self.columns.len() > 1 || wanted.len() == 1 || is_only_format).then(|| {
                RowDifference::Column {
                    index,
                    expected: expected.clone(),
                    actual: actual.clone(),
                    is_only_format,
                }
            })
        };
        // Rows whose ids differ are different rows, however alike they are otherwise.
        let columns = || self.tables.iter().flat_map(|table| &table.columns);
        let is_no_id =
            |index: &usize| !columns().any(|it| it.is_distinct && it.name == self.columns[*index]);
        (0..self.columns.len()).filter(is_no_id).find_map(in_one_column).unwrap_or_else(|| {
            let first = |rows: &[&[Value]], indices: &[usize]| {
                let named = indices.iter().take(ROWS_NAMED);
                (named.map(|index| Value::List(rows[*index].to_vec())).collect(), indices.len())
            };
            RowDifference::Rows {
                are_repeats: !extra.is_empty()
                    && extra.iter().all(|row| wanted.contains(&found[*row])),
                missing: first(&expected, &missing),
                extra: first(&actual, &extra),
            }
        })
    }
}

/// Whether `other` is the day `date`, spelled with a time, other marks or a shorter year.
fn is_same_day(date: &Value, other: &Value) -> bool {
    let (Some(date), Some(other)) = (date.as_str(), other.as_str()) else { return false };
    let digits = |text: &str| text.replace(|letter: char| !letter.is_ascii_digit(), "");
    let is_date = date.len() == 10 && date.split('-').map(str::len).eq([4, 2, 2]);
    let (date, other) = (digits(date), digits(other));
    is_date && date.len() == 8 && (other.starts_with(&date) || other == date[2..])
}
