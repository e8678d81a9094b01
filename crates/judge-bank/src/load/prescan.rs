//! One pass over a problem file before the TOML parser sees it. Every byte keeps its offset.
//!
//! It lowers Python's `True` and `False`, and lifts out long arrays that are plain JSON: the TOML
//! parser takes ten times as long on a million elements, and far more memory.

use judge_model::value::{Value, literal};

const LONG_ARRAY_BYTES: usize = 4096;

/// The arrays that were lifted out, by the offset of their opening bracket.
pub type LongArrays = std::collections::HashMap<usize, Value>;

/// In the text that comes back, each long array is an array of one table, which no key accepts
/// unless it looks its offset up.
pub fn prescan(text: &str) -> (String, LongArrays) {
    let mut plain = String::with_capacity(text.len());
    let mut arrays = LongArrays::new();
    let mut previous = ' ';
    while let Some(next) = text[plain.len()..].chars().next() {
        let rest = &text[plain.len()..];
        let token = &rest[..token_length(rest, next)];
        if (previous, next) == ('=', '[')
            && let Ok((array, length)) = literal::parse_start(rest)
            && length >= LONG_ARRAY_BYTES
        {
            arrays.insert(plain.len(), array);
            plain.push_str("[{}");
            plain.extend(std::iter::repeat_n(' ', length - 4));
            plain.push(']');
        } else if ["true", "false"].iter().any(|word| token.eq_ignore_ascii_case(word))
            && !rest[token.len()..].trim_start().starts_with('=')
        {
            plain.push_str(&token.to_ascii_lowercase());
        } else {
            // Pasted from a web page. Two spaces have its two bytes.
            plain.push_str(if next == '\u{a0}' { "  " } else { token });
        }
        if !next.is_whitespace() {
            previous = next;
        }
    }
    (plain, arrays)
}

/// The length of the string, comment, word or single character that starts with `first`.
fn token_length(text: &str, first: char) -> usize {
    let is_word =
        |character: char| character.is_ascii_alphanumeric() || matches!(character, '_' | '-');
    match first {
        '"' | '\'' => string_length(text.as_bytes()),
        '#' => text.find('\n').unwrap_or(text.len()),
        _ if is_word(first) => text.find(|character| !is_word(character)).unwrap_or(text.len()),
        _ => first.len_utf8(),
    }
}

fn string_length(bytes: &[u8]) -> usize {
    let quote = bytes[0];
    let delimiter = if bytes.starts_with(&[quote; 3]) { &bytes[..3] } else { &bytes[..1] };
    let mut index = delimiter.len();
    while index < bytes.len() {
        if bytes[index..].starts_with(delimiter) {
            // A multi-line string may end with quotes of its own.
            let closing = bytes[index..].iter().take_while(|&&byte| byte == quote).count();
            return index + if delimiter.len() == 3 { closing } else { 1 };
        }
        index += if (quote, bytes[index]) == (b'"', b'\\') { 2 } else { 1 };
    }
    bytes.len()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use judge_model::value::strategies::seeded;

    #[test]
    fn lowers_only_bare_values() {
        let (plain, _) = prescan(r#"True = [True, FALSE, "True\" True", '''True''''] # True"#);
        assert_eq!(plain, r#"True = [true, false, "True\" True", '''True''''] # True"#);
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn offsets_are_kept(text in r#"(["'#=\[\],\\ \n1가\u{a0}]|True|"""){0,30}"#) {
            prop_assert_eq!(prescan(&text).0.len(), text.len());
        }
    }
}
