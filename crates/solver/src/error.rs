//! Everything that can go wrong.

use std::io;
use std::path::{Path, PathBuf};

use crate::memory::MB;
use crate::{MAX_SIZE, MAX_TRACE_SIZE, Square, Strategy};

/// Why a puzzle could not be posed, counted or merged.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The board size is 0 or above [`MAX_SIZE`].
    #[error("the board size must be from 1 to {MAX_SIZE}, not {0}")]
    Size(u32),

    /// A given queen is not on the board.
    #[error("the queen on {queen} is off the {size} × {size} board")]
    #[non_exhaustive]
    OffBoard {
        /// Where the queen was to stand.
        queen: Square,
        /// The board size.
        size: u32,
    },

    /// A square, shard or strategy is misspelt.
    #[error("{text:?} is not {expected}")]
    #[non_exhaustive]
    Syntax {
        /// What was written.
        text: String,
        /// What was wanted.
        expected: &'static str,
    },

    /// A file could not be read or written.
    #[error("{}: cannot {action}: {cause}", path.display())]
    #[non_exhaustive]
    Io {
        /// The file.
        path: PathBuf,
        /// What was tried.
        action: &'static str,
        /// The system's reason.
        cause: io::Error,
    },

    /// A checkpoint or shard record is damaged, or does not belong to this count.
    #[error("{}:{line}: {cause}", path.display())]
    #[non_exhaustive]
    Record {
        /// The file that holds it.
        path: PathBuf,
        /// Its line, from 1.
        line: usize,
        /// What is wrong with it.
        cause: String,
    },

    /// Some shards have no record. The text says which.
    #[error("missing {0}")]
    MissingShards(String),

    /// An [`Interrupter`](crate::Interrupter) ended the count.
    #[error("the count was interrupted")]
    Interrupted,

    /// The cap on memory is too low for any count.
    #[error("{} MB of memory is too little: a count needs at least {} MB", cap / MB, least / MB)]
    #[non_exhaustive]
    Memory {
        /// The cap, in bytes.
        cap: u64,
        /// The lowest that would do.
        least: u64,
    },

    /// The board is too large to trace, or the strategy has no steps to show.
    #[error(
        "a trace needs a size from 1 to {MAX_TRACE_SIZE} and a strategy that backtracks, not {size} and {strategy}"
    )]
    #[non_exhaustive]
    Untraceable {
        /// The board size.
        size: u32,
        /// The strategy.
        strategy: Strategy,
    },
}

impl Error {
    pub(crate) fn syntax(text: &str, expected: &'static str) -> Self {
        Self::Syntax { text: text.to_owned(), expected }
    }

    pub(crate) fn io(path: &Path, action: &'static str, cause: io::Error) -> Self {
        Self::Io { path: path.to_owned(), action, cause }
    }

    pub(crate) fn record(path: &Path, line: usize, cause: impl Into<String>) -> Self {
        Self::Record { path: path.to_owned(), line, cause: cause.into() }
    }
}
