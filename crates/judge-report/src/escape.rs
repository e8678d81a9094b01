//! Keeps users' text from acting on a terminal or a CI log.

use std::fmt::Write;

/// Whether it has only printable ASCII and Hangul syllables, and nothing that starts a command.
/// Most text does, and needs no closer look.
pub fn is_plain(text: &str) -> bool {
    text.chars()
        .all(|letter| matches!(letter, ' '..='~' | '가'..='힣') && !matches!(letter, ':' | '#'))
}

/// Spells out control characters, direction overrides and GitHub's workflow commands.
pub fn inert(text: &str) -> String {
    if is_plain(text) {
        return text.to_owned();
    }
    let mut safe = String::with_capacity(text.len());
    let mut line_is_blank = true;
    for (index, character) in text.char_indices() {
        let rest = &text[index..];
        let is_command = line_is_blank && rest.starts_with("::") || rest.starts_with("##[");
        let is_unprintable = character.is_control() && !matches!(character, '\n' | '\t')
            || matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}');
        if is_command || is_unprintable {
            let _ = write!(safe, "\\u{:04x}", u32::from(character));
        } else {
            safe.push(character);
        }
        line_is_blank = character == '\n' || line_is_blank && character.is_whitespace();
    }
    safe
}

/// [`inert`], for text that must stay on one line.
pub fn inert_line(text: &str) -> String {
    inert(text).replace('\n', "\\n").replace('\t', "\\t")
}

/// At most `limit` lines, taken from both ends, none very long, all [`inert`].
pub fn clip_lines(text: &str, limit: usize) -> Vec<String> {
    const LINE_LIMIT: usize = 1000;
    let clip = |line: &&str| match line.char_indices().nth(LINE_LIMIT) {
        Some((end, _)) => inert(&line[..end]) + "…",
        None => inert(line),
    };
    let lines: Vec<&str> = text.trim_end().lines().collect();
    if lines.len() <= limit {
        return lines.iter().map(clip).collect();
    }
    let (head, tail) = (&lines[..limit / 2], &lines[lines.len() - limit / 2..]);
    head.iter().map(clip).chain(["…".to_owned()]).chain(tail.iter().map(clip)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn commands_become_text() {
        assert_eq!(
            inert("\x1b[2J가\t\n  ::error::x std::y"),
            "\\u001b[2J가\t\n  \\u003a:error::x std::y"
        );
    }

    #[test]
    fn long_output_keeps_both_ends() {
        assert_eq!(clip_lines("1\r\n2\n3\n4\n5\n", 2), ["1", "…", "5"]);
    }
}
