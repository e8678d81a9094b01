//! Where the tokens of a problem file end.

/// Pasted from a web page.
pub const NO_BREAK_SPACE: char = '\u{a0}';

pub fn is_space(character: char) -> bool {
    matches!(character, ' ' | '\t' | NO_BREAK_SPACE)
}

/// The string, comment, word, run of spaces or single character that `text` starts with.
pub fn first(text: &str) -> &str {
    let is_word = |character| !is_space(character) && !".=,[]{}#\r\n".contains(character);
    let run = |is_part: fn(char) -> bool| text.len() - text.trim_start_matches(is_part).len();
    let length = match text.chars().next() {
        None => 0,
        Some('"' | '\'') => string_length(text.as_bytes()),
        Some('#') => run(|character| character != '\n'),
        Some(first) if is_word(first) => run(is_word),
        Some(first) if is_space(first) => run(is_space),
        Some(other) => other.len_utf8(),
    };
    &text[..length]
}

/// The length of the spaces, line ends and well-formed comments that `text` starts with.
#[inline]
pub fn blank_length(text: &str) -> usize {
    let bytes = text.as_bytes();
    let mut length = 0;
    loop {
        length += match bytes[length..] {
            [b' ' | b'\t' | b'\n', ..] => 1,
            [b'\r', b'\n', ..] | [0xC2, 0xA0, ..] => 2,
            [b'#', ..] => {
                let comment = first(&text[length..]).trim_end_matches('\r');
                if comment.bytes().any(|byte| byte.is_ascii_control() && byte != b'\t') {
                    return length;
                }
                comment.len()
            }
            _ => return length,
        };
    }
}

/// Python's `True` and `False`, in any case.
pub fn boolean(word: &str) -> Option<&'static str> {
    ["true", "false"].into_iter().find(|known| word.eq_ignore_ascii_case(known))
}

fn string_length(bytes: &[u8]) -> usize {
    let quote = bytes[0];
    let is_multiline = bytes.starts_with(&[quote; 3]);
    let mut index = if is_multiline { 3 } else { 1 };
    while let Some(&byte) = bytes.get(index) {
        match byte {
            b'\n' if !is_multiline => return index,
            b'\\' if quote == b'"' && bytes.get(index + 1) != Some(&b'\n') => index += 2,
            _ if byte != quote => index += 1,
            _ if !is_multiline => return index + 1,
            _ => {
                // A multi-line string may end with quotes of its own.
                let quotes = bytes[index..].iter().take_while(|&&byte| byte == quote).count();
                index += quotes;
                if quotes >= 3 {
                    return index;
                }
            }
        }
    }
    bytes.len()
}
