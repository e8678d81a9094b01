//! Squares, named as in chess.

use std::fmt;
use std::str::FromStr;

use crate::Error;

const LETTERS: u32 = 26;

/// A square, written like `b4`: column 1, row 3. The column after `z` is `aa`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square {
    column: u32,
    row: u32,
}

impl Square {
    /// The square in a column and a row, both counted from 0.
    pub fn new(column: u8, row: u8) -> Self {
        Self { column: column.into(), row: row.into() }
    }

    /// Its column, from 0.
    pub fn column(self) -> usize {
        self.column as usize
    }

    /// Its row, from 0.
    pub fn row(self) -> usize {
        self.row as usize
    }

    pub(crate) fn attacks(self, other: Self) -> bool {
        let (across, along) = (self.column.abs_diff(other.column), self.row.abs_diff(other.row));
        across == 0 || along == 0 || across == along
    }
}

impl FromStr for Square {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let digits = text.trim_start_matches(|c: char| c.is_ascii_alphabetic());
        let letters = text[..text.len() - digits.len()].to_ascii_lowercase();
        let file = letters.bytes().try_fold(0u32, |file, letter| {
            file.checked_mul(LETTERS)?.checked_add(u32::from(letter - b'a') + 1)
        });
        let rank = digits.parse::<u32>().ok().filter(|_| !digits.starts_with('+'));
        match (file, rank) {
            (Some(file @ 1..), Some(rank @ 1..)) => Ok(Self { column: file - 1, row: rank - 1 }),
            _ => Err(Error::syntax(
                text,
                "a square: a column letter, then a row number from 1, as in b4",
            )),
        }
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut name = (self.row + 1).to_string();
        let mut rest = Some(self.column);
        while let Some(column) = rest {
            name.insert(0, char::from(b'a' + (column % LETTERS) as u8));
            rest = (column / LETTERS).checked_sub(1);
        }
        f.pad(&name)
    }
}
