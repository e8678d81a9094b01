//! A difference in words.

use judge_model::finding::{DiffLine, Difference, Side, UnequalLengths};
use judge_model::value::subscripts;

use super::{Locale, tr};

pub fn place(difference: &Difference, locale: Locale) -> String {
    let Difference { path, is_sorted, lengths, .. } = difference;
    if let (true, [row, column]) = (difference.is_in_output, &path[..]) {
        return place_in_output(row + 1, column + 1, lengths.first(), locale);
    }
    let mut place = subscripts(path);
    if *is_sorted {
        place += locale.pick(" (정렬한 뒤)", " (after sorting)");
    }
    for &UnequalLengths { depth, expected, actual } in lengths {
        let part = subscripts(&path[..depth]);
        place += &match depth {
            0 => tr!(
                locale,
                "; 길이가 {expected}이어야 하는데 {actual}입니다",
                "; the length is {actual}, not {expected}"
            ),
            _ => tr!(
                locale,
                "; {part}의 길이가 {expected}이어야 하는데 {actual}입니다",
                "; the length of {part} is {actual}, not {expected}"
            ),
        };
    }
    place
}

fn place_in_output(
    line: usize,
    column: usize,
    counts: Option<&UnequalLengths>,
    locale: Locale,
) -> String {
    let place = tr!(locale, "{line}번째 줄 {column}번째 글자", "line {line}, character {column}");
    let Some(UnequalLengths { expected, actual, .. }) = counts else { return place };
    tr!(
        locale,
        "{place}; 출력이 {expected}줄이어야 하는데 {actual}줄입니다",
        "{place}; the output has {actual} line(s), not {expected}"
    )
}

pub fn lines(difference: &Difference, locale: Locale) -> impl Iterator<Item = String> {
    let legend = tr!(locale, "(- 기댓값, + 결괏값)", "(- expected, + actual)");
    [legend].into_iter().chain(difference.lines.iter().map(line))
}

fn line(line: &DiffLine) -> String {
    let DiffLine::Item { side, index, text } = line else { return "  …".to_owned() };
    let mark = match side {
        Side::Both => ' ',
        Side::Expected => '-',
        Side::Actual => '+',
    };
    match index {
        Some(index) => format!("{mark} [{index}] {text}"),
        None => format!("{mark} {text}"),
    }
}
