//! Finds HTML tables.
//!
//! Works on tokens, since building a tree takes quadratic time on deeply nested tags.

use std::mem;

use html5gum::{DefaultEmitter, Token, Tokenizer};

use super::table::{Cell, Table};
use crate::lines::Lines;

/// Every table that has a row. A table ends where another starts, so layout tables do no harm.
pub fn tables(text: &str) -> Vec<Table> {
    // Each table is tokenized alone: a stray `<` in the Markdown around it would swallow its tags.
    let starts: Vec<_> =
        text.to_ascii_lowercase().match_indices("<table").map(|(start, _)| start).collect();
    let ends = starts.iter().skip(1).copied().chain([text.len()]);
    let mut lines = Lines::of(text);
    let tables = starts
        .iter()
        .zip(ends)
        .map(|(&start, end)| read_table(&text[start..end], |offset| lines.at(start + offset)));
    tables.filter(|table| !table.rows.is_empty()).collect()
}

/// The text of a fragment, without its tags and with its entities decoded.
pub fn text(html: &str) -> String {
    let texts = Tokenizer::new(html).flatten().filter_map(|token| match token {
        Token::String(text) => Some(String::from_utf8_lossy(&text).into_owned()),
        _ => None,
    });
    texts.collect()
}

fn read_table(html: &str, mut line_at: impl FnMut(usize) -> usize) -> Table {
    let mut builder =
        Builder { table: Table::starting_at(line_at(0)), row: Vec::new(), cell: None };
    let mut is_closed = false;
    for Ok(token) in Tokenizer::new_with_emitter(html, DefaultEmitter::<usize>::new_with_span()) {
        match token {
            Token::StartTag(tag) => match tag.name.as_slice() {
                b"tr" => builder.end_row(),
                b"td" | b"th" => builder.start_cell(line_at(tag.span.start)),
                b"br" | b"p" | b"div" | b"li" => builder.write("\n"),
                // Without a mark, ten to the ninth would read as 109.
                b"sup" => builder.write("^"),
                // The browser draws its quotation marks.
                b"q" => builder.write("\""),
                _ => {}
            },
            Token::EndTag(tag) => {
                builder.table.last_line = line_at(tag.span.start);
                match tag.name.as_slice() {
                    b"td" | b"th" => builder.end_cell(),
                    b"q" => builder.write("\""),
                    b"table" => {
                        is_closed = true;
                        break;
                    }
                    _ => {}
                }
            }
            Token::String(text) => builder.write(&String::from_utf8_lossy(&text)),
            _ => {}
        }
    }
    builder.end_row();
    Table { is_cut_off: !is_closed, ..builder.table }
}

struct Builder {
    table: Table,
    row: Vec<Cell>,
    /// The open cell's line and text.
    cell: Option<(usize, String)>,
}

impl Builder {
    fn start_cell(&mut self, line: usize) {
        self.end_cell();
        self.cell = Some((line, String::new()));
    }

    fn write(&mut self, text: &str) {
        if let Some((_, cell)) = &mut self.cell {
            cell.push_str(text);
        }
    }

    fn end_cell(&mut self) {
        self.row.extend(self.cell.take().map(|(line, text)| Cell::new(line, &text)));
    }

    fn end_row(&mut self) {
        self.end_cell();
        self.table.push(mem::take(&mut self.row));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cells_lose_their_tags_and_keep_their_spaces() {
        let html = "if a <b then\n<TABLE><caption>Sums</caption>\n<tr><th style=\"a:'>'\">s<th>result\n\
                    <tr><td><code>&quot;a  &lt;&#44032;&quot;</code></td>\n<td>10<sup>9</sup></td></TABLE>";
        let [table] = &tables(html)[..] else { panic!("expected one table") };
        assert_eq!(table.texts(), [["s", "result"], ["\"a  <가\"", "10^9"]]);
        assert_eq!((table.line, table.rows[1][1].line, table.last_line), (2, 5, 5));
    }

    #[test]
    fn a_layout_table_gives_way_to_the_one_inside() {
        let found = tables("<table><tr><td><table><tr><td>n</td></tr></table></td></tr></table>");
        assert_eq!(found.iter().map(Table::texts).collect::<Vec<_>>(), [[["n"]]]);
    }
}
