//! Why a table cannot be imported. Each message names the place, the cause and the remedy.

use judge_model::problem::{MAX_CASES, MAX_PARAMS};

/// Text from the table is held as an [`excerpt`].
#[derive(Debug, PartialEq, thiserror::Error)]
pub enum ImportError {
    #[error(
        "found no example table; expected an HTML or Markdown table, or columns parted by tabs"
    )]
    NoTable,
    #[error(
        "found no example table; if the table at line {line} is one, name its last column `result`"
    )]
    NoResultColumn { line: usize },
    #[error(
        "line {line}: the table is from a problem that reads standard input and prints, as \
         Baekjoon's do; only a function's arguments and result can be imported"
    )]
    StandardInput { line: usize },
    #[error(
        "line {line}, example {example}, column `{column}`: the example is elided in `{text}`; \
         write it out in full, or delete its row"
    )]
    Elided { line: usize, example: usize, column: String, text: String },
    #[error("lines {first} and {second} both start an example table; keep only one")]
    SeveralTables { first: usize, second: usize },
    #[error("line {line}: the table has no `</table>`, so it may be cut off; copy all of it")]
    Unclosed { line: usize },
    #[error("line {line}: the table needs a header row and at least one example below it")]
    NoExamples { line: usize },
    #[error(
        "line {line}: the table needs a column for at least one parameter, and then the result"
    )]
    NoParams { line: usize },
    #[error("the table has {0} examples; the limit is {MAX_CASES}")]
    TooManyCases(usize),
    #[error("the table has more than {MAX_PARAMS} parameters, which is the limit")]
    TooManyParams,
    #[error(
        "line {line}: the header has {expected} cells but this row has {found}; \
         give each row one cell for each column"
    )]
    RowWidth { line: usize, expected: usize, found: usize },
    #[error("line {line}: the table starts with values; copy its header row too")]
    NoHeader { line: usize },
    #[error("line {line}: column {position} has no name; name it in the header row")]
    Unnamed { line: usize, position: usize },
    #[error(
        "line {line}: `{header}` cannot name a parameter; the first row must name the columns in \
         ASCII letters, digits and `_`. Rename the column, or leave it out with `--ignore '{header}'`"
    )]
    BadName { line: usize, header: String },
    #[error("line {line}: two columns are named `{name}`; rename one")]
    RepeatedName { line: usize, name: String },
    #[error(
        "line {line}: column `{header}` comes after the result; move it before the result if it is \
         a parameter, or leave it out with `--ignore '{header}'`"
    )]
    AfterResult { line: usize, header: String },
    #[error("`{flag}` names `{name}`, but the columns are {columns}")]
    UnknownColumn { flag: &'static str, name: String, columns: String },
    #[error("`--type` gives column `{column}` two types; keep one")]
    TwoTypes { column: String },
    #[error(
        "column `{column}` holds only empty lists, which do not show a type; \
         give one, as in `--type '{column}=int{brackets}'`"
    )]
    OnlyEmptyLists { column: String, brackets: String },
    #[error(
        "line {line}, example {example}, column `{column}`: cannot read `{text}`: {cause}; {remedy}"
    )]
    Cell {
        line: usize,
        example: usize,
        column: String,
        text: String,
        cause: String,
        remedy: String,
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
