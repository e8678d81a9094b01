//! A difference in words.

use judge_model::finding::{DiffLine, Difference, Side, UnequalLengths};
use judge_model::value::subscripts;

use super::{Locale, tr};

pub fn place(Difference { path, is_sorted, lengths, .. }: &Difference, locale: Locale) -> String {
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
