//! Commands for the user to paste.

use super::escape::inert_line;

/// On one line, with each word quoted for a POSIX shell where it needs to be.
pub fn command<'a>(words: impl IntoIterator<Item = &'a str>) -> String {
    let is_plain = |letter: char| letter.is_alphanumeric() || "-_./=+:".contains(letter);
    // Single quotes keep an input's own double quotes readable.
    let quote = |word: &str| match !word.is_empty() && word.chars().all(is_plain) {
        true => word.to_owned(),
        false => format!("'{}'", word.replace('\'', r"'\''")),
    };
    inert_line(&words.into_iter().map(quote).collect::<Vec<_>>().join(" "))
}
