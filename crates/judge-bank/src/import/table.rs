//! A grid of text, whichever syntax it came from.

use judge_model::{Message, message};

use super::{ImportError, names};

#[derive(Debug)]
pub struct Cell {
    pub line: usize,
    pub text: String,
}

#[derive(Debug)]
pub struct Table {
    pub line: usize,
    pub last_line: usize,
    /// No row is blank.
    pub rows: Vec<Vec<Cell>>,
    /// An HTML table that never closes.
    pub is_cut_off: bool,
}

impl Cell {
    pub fn new(line: usize, text: &str) -> Cell {
        Cell { line, text: text.trim_matches(is_padding).to_owned() }
    }
}

/// White space, and the invisible characters that come along with text from a web page.
pub fn is_padding(character: char) -> bool {
    character.is_whitespace()
        || matches!(character, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
}

impl Table {
    pub fn starting_at(line: usize) -> Table {
        Table { line, last_line: line, rows: Vec::new(), is_cut_off: false }
    }

    pub fn push(&mut self, row: Vec<Cell>) {
        if width(&row) > 0 {
            self.rows.push(row);
        }
    }

    pub fn names_a_result(&self) -> bool {
        self.header_index().is_some() || self.is_transposed()
    }

    /// Makes the table a rectangle with the header on top and one example a row.
    pub fn straighten(mut self, notes: &mut Vec<Message>) -> Result<Table, ImportError> {
        if self.is_cut_off {
            return Err(ImportError::Unclosed { line: self.line });
        }
        let is_transposed = self.is_transposed();
        let title_rows = match self.header_index() {
            _ if is_transposed => usize::from(names::is_names_heading(&self.rows[0][0].text)),
            index => index.unwrap_or(0),
        };
        if title_rows > 0 && !is_transposed {
            notes.push(message!(
                "{line}행: 제목 행 위의 글은 건너뛰었습니다",
                "line {line}: skipped the text above the header row",
                line = self.line
            ));
        }
        self.rows.drain(..title_rows);
        self.square_off()?;
        if is_transposed {
            notes.push(message!(
                "{line}행: 표의 행과 열이 바뀌어 있어 각 열을 예제 하나로 읽었습니다",
                "line {line}: the table is transposed, so each column is an example",
                line = self.line
            ));
            self.transpose();
        }
        Ok(self)
    }

    /// The row that names a result, below at most a few rows of title.
    fn header_index(&self) -> Option<usize> {
        let names_a_result =
            |row: &Vec<Cell>| row.iter().skip(1).any(|cell| names::is_result(&cell.text));
        self.rows.iter().take(4).position(names_a_result)
    }

    /// Whether the names run down the first column.
    fn is_transposed(&self) -> bool {
        let mut first_column = self.rows.iter().skip(1).map(|row| row[0].text.as_str());
        self.header_index().is_none()
            && first_column.rfind(|name| !names::is_annotation(name)).is_some_and(names::is_result)
    }

    fn square_off(&mut self) -> Result<(), ImportError> {
        let expected = width(&self.rows[0]);
        for row in &mut self.rows {
            let found = if row.len() < expected { row.len() } else { width(row).max(expected) };
            if found != expected {
                return Err(ImportError::RowWidth { line: row[0].line, expected, found });
            }
            row.truncate(expected);
        }
        Ok(())
    }

    fn transpose(&mut self) {
        let mut columns: Vec<Vec<Cell>> = self.rows[0].iter().map(|_| Vec::new()).collect();
        for row in self.rows.drain(..) {
            columns.iter_mut().zip(row).for_each(|(column, cell)| column.push(cell));
        }
        self.rows = columns;
    }
}

/// The number of cells, less the empty ones at the end.
fn width(row: &[Cell]) -> usize {
    row.iter().rposition(|cell| !cell.text.is_empty()).map_or(0, |last| last + 1)
}

pub fn same_text(a: &[Cell], b: &[Cell]) -> bool {
    a.iter().map(|cell| &cell.text).eq(b.iter().map(|cell| &cell.text))
}

#[cfg(test)]
impl Table {
    pub fn texts(&self) -> Vec<Vec<&str>> {
        self.rows.iter().map(|row| row.iter().map(|cell| cell.text.as_str()).collect()).collect()
    }
}
