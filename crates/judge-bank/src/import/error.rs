//! Why a table cannot be imported.

use judge_model::Message;

/// Text from the table is held as an [`excerpt`].
#[derive(Debug, PartialEq)]
pub enum ImportError {
    NoTable,
    NoResultColumn {
        line: usize,
    },
    StandardInput {
        line: usize,
    },
    Elided {
        line: usize,
        example: usize,
        column: String,
        text: String,
    },
    SeveralTables {
        first: usize,
        second: usize,
    },
    Unclosed {
        line: usize,
    },
    NoExamples {
        line: usize,
    },
    NoParams {
        line: usize,
    },
    TooManyCases(usize),
    TooManyParams,
    RowWidth {
        line: usize,
        expected: usize,
        found: usize,
    },
    NoHeader {
        line: usize,
    },
    Unnamed {
        line: usize,
        position: usize,
    },
    BadName {
        line: usize,
        header: String,
    },
    RepeatedName {
        line: usize,
        name: String,
    },
    AfterResult {
        line: usize,
        header: String,
    },
    UnknownColumn {
        flag: &'static str,
        name: String,
        columns: String,
    },
    TwoTypes {
        column: String,
    },
    OnlyEmptyLists {
        column: String,
        brackets: String,
    },
    Cell {
        line: usize,
        example: usize,
        column: String,
        text: String,
        cause: Box<Message>,
        remedy: Box<Message>,
    },
}

impl ImportError {
    /// Whether the text is simply about something else, as most READMEs are.
    pub fn is_no_table(&self) -> bool {
        matches!(self, ImportError::NoTable | ImportError::NoResultColumn { .. })
    }
}

/// The start of a user's text, safe to print on one line.
pub fn excerpt(text: &str) -> String {
    const LENGTH: usize = 40;
    let mut characters =
        text.chars().map(|character| if character.is_control() { ' ' } else { character });
    let mut excerpt: String = characters.by_ref().take(LENGTH).collect();
    excerpt.extend(characters.next().map(|_| '…'));
    excerpt
}

/// The first few items, parted by commas.
pub fn first_few(mut items: impl Iterator<Item = String>) -> String {
    let mut shown: Vec<_> = items.by_ref().take(8).collect();
    shown.extend(items.next().map(|_| "…".to_owned()));
    shown.join(", ")
}
