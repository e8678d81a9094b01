//! What the words in a header row mean.

use judge_model::problem::Param;

fn is_one_of(header: &str, words: &[&str]) -> bool {
    words.iter().any(|word| header.eq_ignore_ascii_case(word))
}

pub fn is_result(header: &str) -> bool {
    is_one_of(header, &["result", "return", "answer", "expected", "output", "출력"])
}

/// Heads row numbers or remarks, and could not name a parameter.
pub fn is_annotation(header: &str) -> bool {
    is_one_of(header, &["#", "no.", "번호", "예", "예시", "예제", "설명", "비고"])
}

/// Heads row numbers, unless it names a parameter.
pub fn may_be_counter(header: &str) -> bool {
    is_one_of(header, &["", "no", "case", "example"])
}

/// Heads remarks, unless it names a parameter.
pub fn may_be_remark(header: &str) -> bool {
    is_one_of(
        header,
        &[
            "note",
            "notes",
            "remark",
            "remarks",
            "comment",
            "comments",
            "description",
            "explanation",
        ],
    )
}

/// Heads the names in a transposed table.
pub fn is_names_heading(header: &str) -> bool {
    is_one_of(header, &["", "매개변수", "파라미터", "parameter", "parameters"])
}

/// The parameter that a header names: itself, or `size` for `크기(size)`.
pub fn identifier(header: &str) -> Option<&str> {
    let glossed = header.strip_suffix(')').and_then(|rest| rest.split_once('('));
    let name =
        glossed.filter(|(gloss, _)| !gloss.is_ascii()).map_or(header, |(_, name)| name.trim());
    Param::is_valid_name(name).then_some(name)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_parameter_is_an_ascii_identifier() {
        assert_eq!(identifier("_row2"), Some("_row2"));
        assert_eq!(identifier("줄 수 (rowCount)"), Some("rowCount"));
        for header in ["", "2nd", "a b", "a-b", "크기", "크기()", "size(int)", "a\"]"] {
            assert_eq!(identifier(header), None, "{header}");
        }
    }
}
