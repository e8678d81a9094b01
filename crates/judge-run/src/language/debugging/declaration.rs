//! Reads how the user declared `solution`, whose types need not be the problem's.

use crate::Source;

/// A place where `solution` stands before parentheses, so it may also be a call.
pub struct Declaration<'a> {
    /// The code up to the name.
    pub before: &'a str,
    pub params: Vec<&'a str>,
    /// The code after the parentheses.
    pub after: &'a str,
}

pub fn declarations(source: &Source) -> Vec<Declaration<'_>> {
    let code = source.code.as_str();
    let read = |name: std::ops::Range<usize>| {
        let (params, after) = split_params(&code[name.end..])?;
        Some(Declaration { before: code[..name.start].trim_end(), params, after })
    };
    source.find(r"\b(solution\s*(?:=\s*func\s*)?\()").into_iter().filter_map(read).collect()
}

/// `code` starts just after an opening parenthesis.
fn split_params(code: &str) -> Option<(Vec<&str>, &str)> {
    let (mut params, mut start, mut brackets, mut angles) = (Vec::new(), 0, 0_usize, 0_usize);
    for (at, character) in code.char_indices() {
        match character {
            ')' if brackets == 0 => {
                params.extend(Some(code[start..at].trim()).filter(|last| !last.is_empty()));
                return Some((params, code[at + 1..].trim_start()));
            }
            ',' if brackets + angles == 0 => {
                params.push(code[start..at].trim());
                start = at + 1;
            }
            '(' | '[' | '{' => brackets += 1,
            ')' | ']' | '}' => brackets = brackets.checked_sub(1)?,
            '<' => angles += 1,
            '>' => angles = angles.saturating_sub(1),
            _ => {}
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::split_params;

    #[test]
    fn only_the_outermost_commas_part_parameters() {
        assert_eq!(
            split_params("map<int, int> a,\n int (*b)[2], int c = f(1, 2),) {"),
            Some((vec!["map<int, int> a", "int (*b)[2]", "int c = f(1, 2)"], "{"))
        );
        assert_eq!(split_params(" ) x"), Some((vec![], "x")));
        assert_eq!(split_params("int a }"), None);
    }
}
