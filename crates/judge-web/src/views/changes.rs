//! The difference between two sources, or two values.

use std::time::Duration;

use judge_history::transcript::{Change, Side};
use maud::{Markup, html};
use similar::{ChangeTag, TextDiff};

const CONTEXT_LINES: usize = 3;
/// Past it the difference is still true, only longer than it need be.
const PATIENCE: Duration = Duration::from_millis(200);

pub fn between(before: &str, after: &str) -> Markup {
    let [before, after] = [before, after].map(|text| text.lines().collect::<Vec<_>>());
    let difference = TextDiff::configure().timeout(PATIENCE).diff_slices(&before, &after);
    let mut changes = Vec::new();
    for group in difference.grouped_ops(CONTEXT_LINES) {
        if !changes.is_empty() {
            changes.push(Change { side: Side::Gap, label: String::new(), text: String::new() });
        }
        for line in group.iter().flat_map(|operation| difference.iter_changes(operation)) {
            let side = match line.tag() {
                ChangeTag::Equal => Side::Both,
                ChangeTag::Delete => Side::Before,
                ChangeTag::Insert => Side::After,
            };
            let number = line.new_index().or(line.old_index()).unwrap_or(0) + 1;
            changes.push(Change { side, label: number.to_string(), text: line.value().to_owned() });
        }
    }
    table(&changes)
}

pub fn table(changes: &[Change]) -> Markup {
    html! {
        .scroll.changes { table { tbody {
            @for (index, Change { side, label, text }) in changes.iter().enumerate() {
                @let other = counterpart(changes, index);
                @let [start, middle, end] = other.map_or([text, "", ""], |other| parted(text, other));
                @let (class, sign) = class_and_sign(*side);
                tr.(class) {
                    th { (label) }
                    td.sign { (sign) }
                    td { (start) @if !middle.is_empty() { mark { (middle) } } (end) }
                }
            }
        } } }
    }
}

fn class_and_sign(side: Side) -> (&'static str, &'static str) {
    match side {
        Side::Both => ("both", ""),
        Side::Before => ("before", "−"),
        Side::After => ("after", "+"),
        Side::Gap => ("gap", "⋯"),
    }
}

/// The other line, where exactly one line has become exactly one other.
fn counterpart(changes: &[Change], index: usize) -> Option<&str> {
    let first = if changes[index].side == Side::After { index.checked_sub(1)? } else { index };
    let side = |at: Option<usize>| Some(changes.get(at?)?.side);
    let is_lone_pair = [first, first + 1].map(|at| side(Some(at)))
        == [Side::Before, Side::After].map(Some)
        && side(first.checked_sub(1)) != Some(Side::Before)
        && side(Some(first + 2)) != Some(Side::After);
    is_lone_pair.then(|| &*changes[2 * first + 1 - index].text)
}

/// `text` as the start that it shares with `other`, its own middle, and their shared end.
fn parted<'a>(text: &'a str, other: &str) -> [&'a str; 3] {
    fn shared_bytes(pairs: impl Iterator<Item = (char, char)>) -> usize {
        pairs.take_while(|(a, b)| a == b).map(|(letter, _)| letter.len_utf8()).sum()
    }
    let (start, rest) = text.split_at(shared_bytes(text.chars().zip(other.chars())));
    let ends = rest.chars().rev().zip(other[start.len()..].chars().rev());
    let (middle, end) = rest.split_at(rest.len() - shared_bytes(ends));
    [start, middle, end]
}

#[cfg(test)]
mod tests {
    use judge_model::value::strategies::seeded;
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn a_changed_line_has_its_changed_part_marked() {
        let page = between("a\nx < n\nb", "a\nx <= n\nb\n").into_string();
        assert!(page.contains("<td>x &lt;<mark>=</mark> n</td>"), "{page}");
        assert_eq!(page.matches("<tr").count(), 4);
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn two_lines_are_parted_alike(a in "[ab가각]{0,6}", b in "[ab가각]{0,6}") {
            let (ours, theirs) = (parted(&a, &b), parted(&b, &a));
            prop_assert_eq!(ours.concat(), &*a);
            prop_assert_eq!((ours[0], ours[2]), (theirs[0], theirs[2]));
            prop_assert_eq!(ours[1] == theirs[1], a == b);
        }
    }
}
