//! Finds where two lists or strings first differ, in a few lines however long they are.

use judge_model::finding::{DiffLine, Difference, Side, UnequalLengths};
use judge_model::value::{Comparison, Value};
use similar::{Algorithm, ChangeTag, capture_diff_slices};

/// How many elements before the difference are shown, how many are compared, and how many lines fit.
const LEAD_IN: usize = 2;
const WINDOW: usize = 30;
const LINES: usize = 8;
const CHARACTERS: usize = 20;
const ELEMENT_LIMIT: usize = 60;

/// `None` for scalars, which speak for themselves.
pub fn find(comparison: &Comparison, expected: &Value, actual: &Value) -> Option<Difference> {
    let (expected, actual) = (comparison.arrange(expected), comparison.arrange(actual));
    let path = comparison.difference(&expected, &actual)?;
    let (&index, outer) = path.split_last()?;
    let lines = match (expected.at(outer)?, actual.at(outer)?) {
        (Value::List(expected), Value::List(actual)) => {
            elements(comparison, expected, actual, index)
        }
        (Value::String(expected), Value::String(actual)) => {
            let line =
                |(side, text)| DiffLine::Item { side, index: None, text: excerpt(text, index) };
            [(Side::Expected, expected.as_str()), (Side::Actual, actual)].map(line).into()
        }
        _ => return None,
    };
    let unequal_at = |depth| {
        let length = |value: &Value| value.at(&path[..depth])?.length();
        let (expected, actual) = (length(&expected)?, length(&actual)?);
        (expected != actual).then_some(UnequalLengths { depth, expected, actual })
    };
    let lengths = (0..path.len()).filter_map(unequal_at).collect();
    Some(Difference { path, is_in_output: false, is_sorted: comparison.any_order, lengths, lines })
}

/// By line and column. Only the number of lines is among the lengths.
pub fn in_output(expected: &str, actual: &str) -> Option<Difference> {
    let [expected, actual] = [expected, actual].map(|text| text.lines().collect::<Vec<_>>());
    let row =
        (0..expected.len().max(actual.len())).find(|&at| expected.get(at) != actual.get(at))?;
    let sides = [(Side::Expected, expected.get(row)), (Side::Actual, actual.get(row))];
    let [wanted, found] = sides.map(|(_, line)| line.unwrap_or(&"").chars());
    let column = wanted.zip(found).take_while(|(a, b)| a == b).count();
    let item = |(side, line): (Side, Option<&&str>)| {
        Some(DiffLine::Item { side, index: None, text: excerpt(line?, column) })
    };
    let counts = UnequalLengths { depth: 0, expected: expected.len(), actual: actual.len() };
    Some(Difference {
        path: vec![row, column],
        is_in_output: true,
        is_sorted: false,
        lengths: (counts.expected != counts.actual).then_some(counts).into_iter().collect(),
        lines: sides.into_iter().filter_map(item).collect(),
    })
}

fn elements(
    comparison: &Comparison,
    expected: &[Value],
    actual: &[Value],
    index: usize,
) -> Vec<DiffLine> {
    let start = index.saturating_sub(LEAD_IN);
    let wanted: Vec<String> =
        expected.iter().skip(start).take(WINDOW).map(Value::to_string).collect();
    // An element that is right within the tolerance is not shown as a change.
    let spell = |(at, item): (usize, &Value)| match expected.get(at) {
        Some(right) if comparison.difference(right, item).is_none() => right.to_string(),
        _ => item.to_string(),
    };
    let found: Vec<String> =
        actual.iter().enumerate().skip(start).take(WINDOW).map(spell).collect();

    let operations = capture_diff_slices(Algorithm::Myers, &wanted, &found);
    let mut lines = Vec::new();
    for operation in &operations {
        // Half the lines at most, so that a long run of changes still shows both sides.
        for (tag, side, list) in [
            (ChangeTag::Equal, Side::Both, expected),
            (ChangeTag::Delete, Side::Expected, expected),
            (ChangeTag::Insert, Side::Actual, actual),
        ] {
            let changes =
                operation.iter_changes(&wanted, &found).filter(|change| change.tag() == tag);
            let indices = changes
                .filter_map(|change| change.old_index().or(change.new_index()))
                .map(|offset| start + offset);
            lines.extend(indices.take(LINES / 2 - 1).map(|at| DiffLine::Item {
                side,
                index: Some(at),
                text: list[at].preview(ELEMENT_LIMIT),
            }));
        }
        if operation.old_range().len().max(operation.new_range().len()) >= LINES / 2 {
            lines.push(DiffLine::Gap);
            break;
        }
    }
    lines.truncate(LINES + 1);
    lines
}

fn excerpt(string: &str, index: usize) -> String {
    let start = index.saturating_sub(CHARACTERS);
    let mut characters = string.chars().skip(start);
    let shown = Value::String(characters.by_ref().take(2 * CHARACTERS).collect());
    format!("{}{shown}{}", if start > 0 { "…" } else { "" }, characters.next().map_or("", |_| "…"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_missing_element_among_a_million_takes_a_few_lines() {
        let list = |skipped| {
            Value::List((0..1_000_000).filter(|&n| n != skipped).map(Value::Int).collect())
        };
        let found = find(&Comparison::default(), &list(-1), &list(500)).unwrap();
        let item = |side, at: usize| DiffLine::Item { side, index: Some(at), text: at.to_string() };
        let side = |at| if at == 500 { Side::Expected } else { Side::Both };
        let lines = (498..=503).map(|at| item(side(at), at)).chain([DiffLine::Gap]).collect();
        let lengths = vec![UnequalLengths { depth: 0, expected: 1_000_000, actual: 999_999 }];
        assert_eq!(
            found,
            Difference { path: vec![500], is_in_output: false, is_sorted: false, lengths, lines }
        );
    }
}
