//! Finds tables that have one row a line: Markdown, and tab-separated text.

use std::sync::LazyLock;

use regex_lite::{Captures, Regex};

use super::table::{Cell, Table};
use super::{heading, html, names};

/// Markdown's escapes and entities. `\"` and `\\` are left for the string that they are in.
static MARKUP: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"\\([\[\]_*#~<>.!()+-])|&#?\w{1,32};|</?code>|(</?q(?: [^<>]*)?>)|<br ?/?>")
        .expect("a valid pattern")
});

/// A line that is not blank, and its number.
type Line<'a> = (usize, &'a str);

#[derive(Clone, Copy, PartialEq)]
enum Syntax {
    Markdown,
    Tabs,
}

/// Blank lines do not end a table, because some editors put one after every line.
pub fn tables(lines: &[Line<'_>]) -> Vec<Table> {
    let mut tables = Vec::new();
    let mut rest = lines;
    while let Some(&(first_line, _)) = rest.first() {
        let Some(syntax) = opening_syntax(rest) else {
            rest = &rest[1..];
            continue;
        };
        let length =
            (1..rest.len()).find(|&index| !syntax.continues(rest[index - 1].0, &rest[index..]));
        let (rows, after) = rest.split_at(length.unwrap_or(rest.len()));
        let mut table = Table::starting_at(first_line);
        for &(line, text) in rows {
            table.last_line = line;
            table.push(syntax.split(text).iter().map(|cell| Cell::new(line, cell)).collect());
        }
        if syntax == Syntax::Tabs {
            undo_spreadsheet_quoting(&mut table);
        }
        tables.extend((!table.rows.is_empty()).then_some(table));
        rest = after;
    }
    tables
}

fn opening_syntax(lines: &[Line<'_>]) -> Option<Syntax> {
    let first = lines[0].1.trim();
    if first.starts_with('|') || is_markdown_header(lines) {
        Some(Syntax::Markdown)
    } else {
        first.contains('\t').then_some(Syntax::Tabs)
    }
}

fn is_markdown_header(lines: &[Line<'_>]) -> bool {
    matches!(lines, [(_, header), (_, rule), ..] if header.contains('|') && is_rule(rule))
}

/// `|---|:-:|`
fn is_rule(line: &str) -> bool {
    line.contains('|')
        && line.contains('-')
        && line.chars().all(|mark| "|-:".contains(mark) || mark.is_whitespace())
}

impl Syntax {
    fn continues(self, previous_line: usize, lines: &[Line<'_>]) -> bool {
        let (line, text) = (lines[0].0, lines[0].1.trim());
        let is_adjacent = line == previous_line + 1;
        let has_separator = lines[0].1.contains(if self == Syntax::Tabs { '\t' } else { '|' });
        // A row that lost its separators must be reported, not taken for the end of the table.
        let starts_like_a_value =
            text.starts_with(|first: char| first.is_ascii_digit() || "[\"".contains(first));
        let is_damaged_row =
            is_adjacent && starts_like_a_value && heading::classify(text).is_none();
        let starts_a_transposed_table =
            text.split_once('\t').is_some_and(|(first, _)| names::is_names_heading(first));
        is_damaged_row
            || has_separator
                && !starts_a_transposed_table
                && (is_adjacent || !is_markdown_header(lines))
    }

    fn split(self, line: &str) -> Vec<String> {
        match self {
            Syntax::Tabs => line.split('\t').map(str::to_owned).collect(),
            Syntax::Markdown if is_rule(line) => Vec::new(),
            Syntax::Markdown => {
                split_at_pipes(line.trim()).iter().map(|cell| strip_markup(cell)).collect()
            }
        }
    }
}

fn split_at_pipes(line: &str) -> Vec<String> {
    let mut cells: Vec<String> = Vec::new();
    for piece in line.strip_prefix('|').unwrap_or(line).split_terminator('|') {
        match cells.last_mut() {
            Some(cell) if cell.ends_with('\\') => {
                cell.pop();
                cell.extend(["|", piece]);
            }
            _ => cells.push(piece.to_owned()),
        }
    }
    cells
}

fn strip_markup(cell: &str) -> String {
    let cell = inside(cell.trim(), "**").unwrap_or(cell.trim());
    if let Some(code) = inside(cell, "``").or_else(|| inside(cell, "`")) {
        return code.to_owned();
    }
    let plain = MARKUP.replace_all(cell, |markup: &Captures<'_>| match markup.get(1) {
        Some(escaped) => escaped.as_str().to_owned(),
        None if markup.get(2).is_some() => "\"".to_owned(),
        None if markup[0].starts_with("<br") => "\n".to_owned(),
        None => html::text(&markup[0]),
    });
    plain.into_owned()
}

/// What a pair of marks encloses, if the mark does not occur there too.
fn inside<'a>(text: &'a str, mark: &str) -> Option<&'a str> {
    text.strip_prefix(mark)?
        .strip_suffix(mark)
        .filter(|inner| !inner.is_empty() && !inner.contains(mark))
}

/// A spreadsheet saves `["a"]` as `"[""a""]"`. Doubled quotes or a quoted header give that away.
fn undo_spreadsheet_quoting(table: &mut Table) {
    fn unquoted(cell: &Cell) -> Option<String> {
        let inner = cell.text.strip_prefix('"')?.strip_suffix('"')?;
        (!inner.replace("\"\"", "").contains('"')).then(|| inner.replace("\"\"", "\""))
    }
    let has_quoted_header =
        table.rows.first().is_some_and(|header| header.iter().all(|cell| unquoted(cell).is_some()));
    let has_doubled_quotes =
        table.rows.iter().flatten().filter_map(unquoted).any(|text| text.contains('"'));
    if has_quoted_header || has_doubled_quotes {
        for cell in table.rows.iter_mut().flatten() {
            if let Some(text) = unquoted(cell) {
                *cell = Cell::new(cell.line, &text);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn find(text: &str) -> Vec<Table> {
        tables(&(1..).zip(text.lines()).filter(|(_, line)| !line.is_empty()).collect::<Vec<_>>())
    }

    #[test]
    fn markdown_cells_read_as_they_render() {
        let found = find(
            r#"**my\_list** | `s` | result
               :-- | --- | --:
               \[1,<br>2\] | `"a\|&amp;\_"` | <code>"&lt;b&gt;\"&copy"</code> |"#,
        );
        assert_eq!(
            found[0].texts(),
            [["my_list", "s", "result"], ["[1,\n2]", r#""a|&amp;\_""#, r#""<b>\"&copy""#]]
        );
    }

    #[test]
    fn a_new_header_after_a_blank_line_starts_a_new_table() {
        let found = find("|a|b|\n|-|-|\n\n|1|2|\n\n|c|d|\n|-|-|\n|3|4|\nprose\ne\tf");
        assert_eq!(
            found.iter().map(|table| (table.line, table.last_line)).collect::<Vec<_>>(),
            [(1, 4), (6, 8), (10, 10)]
        );
    }

    #[test]
    fn spreadsheet_quoting_is_undone_only_where_it_shows() {
        assert_eq!(find("a\tb\n\"[\"\"x\"\"]\"\t\"[1, 2]\"")[0].texts()[1], ["[\"x\"]", "[1, 2]"]);
        assert_eq!(find("\"a\"\t\"b\"\n\"1\"\t\"2\"")[0].texts()[1], ["1", "2"]);
        assert_eq!(find("a\tb\n\"1\"\t\"\"")[0].texts()[1], ["\"1\"", "\"\""]);
    }
}
