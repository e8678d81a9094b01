//! Tables whose columns line up under Hangul, for a terminal or as Markdown.

use std::fmt;

use anstyle::Style;
use unicode_normalization::UnicodeNormalization;
use unicode_width::UnicodeWidthStr;

use super::HEADING;
use super::escape::{inert_line, is_plain};

pub struct Cell {
    text: String,
    width: usize,
    style: Style,
    is_right_aligned: bool,
}

impl Cell {
    pub fn new(text: impl AsRef<str>) -> Cell {
        Cell::styled(text, Style::new())
    }

    pub fn styled(text: impl AsRef<str>, style: Style) -> Cell {
        // Terminals disagree on the width of decomposed Hangul.
        let text = text.as_ref();
        let text: String =
            if is_plain(text) { text.to_owned() } else { inert_line(text).nfc().collect() };
        let width = if text.is_ascii() { text.len() } else { text.width() };
        let style = if text.is_empty() { Style::new() } else { style };
        Cell { text, width, style, is_right_aligned: false }
    }

    pub fn number(text: impl AsRef<str>) -> Cell {
        Cell { is_right_aligned: true, ..Cell::new(text) }
    }
}

/// The first row is the heading.
pub struct Table(Vec<Vec<Cell>>);

impl Table {
    pub fn new(headings: &[impl AsRef<str>]) -> Table {
        Table(vec![headings.iter().map(|heading| Cell::styled(heading, HEADING)).collect()])
    }

    /// With no style, for text that may go into a file.
    pub fn plain(headings: &[impl AsRef<str>]) -> Table {
        Table(vec![headings.iter().map(Cell::new).collect()])
    }

    pub fn push(&mut self, row: impl IntoIterator<Item = Cell>) {
        self.0.push(row.into_iter().collect());
    }

    /// Every punctuation mark is a character reference, so no cell can become markup.
    pub fn markdown_lines(&self) -> Vec<String> {
        let escape = |letter: char| match letter {
            '.' | ',' | '-' | '/' => letter.to_string(),
            _ if letter.is_ascii_punctuation() => format!("&#{};", u32::from(letter)),
            _ => letter.to_string(),
        };
        let line = |row: &Vec<Cell>| {
            row.iter().fold("|".to_owned(), |line, cell| {
                format!("{line} {} |", cell.text.chars().map(escape).collect::<String>())
            })
        };
        let mut lines: Vec<String> = self.0.iter().map(line).collect();
        lines.insert(1, format!("|{}", "---|".repeat(self.0[0].len())));
        lines
    }
}

impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let column = |index: usize| self.0.iter().filter_map(move |row| row.get(index));
        let layout: Vec<(usize, bool)> = (0..self.0[0].len())
            .map(|index| {
                (
                    column(index).map(|cell| cell.width).max().unwrap_or(0),
                    column(index).any(|cell| cell.is_right_aligned),
                )
            })
            .collect();
        let spaces = " ".repeat(layout.iter().map(|(width, _)| *width).max().unwrap_or(0));
        let mut line = String::new();
        for row in &self.0 {
            for (cell, &(width, is_right_aligned)) in row.iter().zip(&layout) {
                let Cell { text, style, .. } = cell;
                let padding = &spaces[..width - cell.width];
                let (before, after) = if is_right_aligned { (padding, "") } else { ("", padding) };
                let text = if style.is_plain() { text } else { &format!("{style}{text}{style:#}") };
                line.extend([before, text, after, "  "]);
            }
            writeln!(f, "{}", line.trim_ascii_end())?;
            line.clear();
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn hangul_takes_two_columns_and_markup_stays_text() {
        let mut table = Table::new(&["a", "b"]);
        table.push([Cell::new("가나"), Cell::number("10")]);
        table.push([Cell::new("<|\n"), Cell::number("1")]);
        assert_eq!(
            anstream::adapter::strip_str(&table.to_string()).to_string(),
            "a      b\n가나  10\n<|\\n   1\n"
        );
        assert_eq!(table.markdown_lines()[3], "| &#60;&#124;&#92;n | 1 |");
    }
}
