//! Shows where two lists or strings first differ, in a few lines however long they are.

use similar::{Algorithm, ChangeTag, capture_diff_slices};

use crate::locale::{Locale, tr};
use crate::value::{Comparison, Value, subscripts};

/// How many elements before the difference are shown, how many are compared, and how many lines fit.
const LEAD_IN: usize = 2;
const WINDOW: usize = 30;
const LINES: usize = 8;
const CHARACTERS: usize = 20;
const ELEMENT_LIMIT: usize = 60;

/// The place in words, and the lines of a diff. `None` for scalars, which speak for themselves.
pub fn describe(
    comparison: &Comparison,
    expected: &Value,
    actual: &Value,
    locale: Locale,
) -> Option<(String, Vec<String>)> {
    let (expected, actual) = (comparison.arrange(expected), comparison.arrange(actual));
    let path = comparison.difference(&expected, &actual)?.path;
    let (&index, outer) = path.split_last()?;
    let (expected, actual) = (expected.at(outer)?, actual.at(outer)?);

    let mut place = subscripts(&path);
    if comparison.any_order {
        place += locale.pick(" (정렬한 뒤)", " (after sorting)");
    }
    if let (Some(wanted), Some(found)) = (expected.length(), actual.length())
        && wanted != found
    {
        place += &tr!(
            locale,
            "; 길이가 {wanted}이어야 하는데 {found}입니다",
            "; the length is {found}, not {wanted}"
        );
    }
    let mut lines = vec![tr!(locale, "(- 기댓값, + 결괏값)", "(- expected, + actual)")];
    match (expected, actual) {
        (Value::List(expected), Value::List(actual)) => {
            lines.extend(elements(comparison, expected, actual, index))
        }
        (Value::String(expected), Value::String(actual)) => {
            lines.extend([
                format!("- {}", excerpt(expected, index)),
                format!("+ {}", excerpt(actual, index)),
            ]);
        }
        _ => return None,
    }
    Some((place, lines))
}

fn elements(
    comparison: &Comparison,
    expected: &[Value],
    actual: &[Value],
    index: usize,
) -> Vec<String> {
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
        for (tag, mark, list) in [
            (ChangeTag::Equal, ' ', expected),
            (ChangeTag::Delete, '-', expected),
            (ChangeTag::Insert, '+', actual),
        ] {
            let changes =
                operation.iter_changes(&wanted, &found).filter(|change| change.tag() == tag);
            let indices = changes
                .filter_map(|change| change.old_index().or(change.new_index()))
                .map(|offset| start + offset);
            lines.extend(
                indices
                    .take(LINES / 2 - 1)
                    .map(|at| format!("{mark} [{at}] {}", list[at].preview(ELEMENT_LIMIT))),
            );
        }
        if operation.old_range().len().max(operation.new_range().len()) >= LINES / 2 {
            lines.push("  …".to_owned());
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
        let (place, lines) =
            describe(&Comparison::default(), &list(-1), &list(500), Locale::En).unwrap();
        assert_eq!(place, "[500]; the length is 999999, not 1000000");
        assert_eq!(
            lines[1..],
            [
                "  [498] 498",
                "  [499] 499",
                "- [500] 500",
                "  [501] 501",
                "  [502] 502",
                "  [503] 503",
                "  …"
            ]
        );
    }
}
