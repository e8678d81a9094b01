//! A record as one line of JSON. Every later release must read what this writes.

use serde::{Deserialize, Serialize};

use super::Record;
use crate::task::SPLIT_VERSION;
use crate::{Error, Progress, Puzzle};

const FORMAT: u32 = 1;

/// The part that all formats share.
#[derive(Deserialize)]
struct Header {
    format: u32,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Line {
    format: u32,
    split: u32,
    n: u32,
    unique: bool,
    queens: Vec<String>,
    strategy: String,
    shard: String,
    done: u64,
    tasks: u64,
    subtotal: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    crc32: Option<u32>,
}

impl Line {
    fn to_json(&self) -> String {
        serde_json::to_string(self).expect("every field is plain data")
    }

    /// To be called while `crc32` is `None`.
    fn checksum(&self) -> u32 {
        crc32fast::hash(self.to_json().as_bytes())
    }

    fn into_record(self) -> Result<Record, Error> {
        let queens: Vec<_> =
            self.queens.iter().map(|queen| queen.parse()).collect::<Result<_, _>>()?;
        Ok(Record {
            puzzle: Puzzle { unique: self.unique, ..Puzzle::with_queens(self.n, queens)? },
            strategy: self.strategy.parse()?,
            shard: self.shard.parse()?,
            progress: Progress { done: self.done, total: self.tasks },
            subtotal: self.subtotal,
        })
    }
}

pub(super) fn encode(record: &Record) -> String {
    let mut line = Line {
        format: FORMAT,
        split: SPLIT_VERSION,
        n: record.puzzle.size,
        unique: record.puzzle.unique,
        queens: record.puzzle.queens.iter().map(ToString::to_string).collect(),
        strategy: record.strategy.to_string(),
        shard: record.shard.to_string(),
        done: record.progress.done,
        tasks: record.progress.total,
        subtotal: record.subtotal,
        crc32: None,
    };
    line.crc32 = Some(line.checksum());
    line.to_json()
}

/// The error is the cause, for the caller to place.
pub(super) fn decode(text: &[u8]) -> Result<Record, String> {
    if !text.starts_with(b"{") {
        return Err(
            "not an nqueens record, which is a line of UTF-8 text that starts with `{`".into()
        );
    }
    let Header { format } = serde_json::from_slice(text).map_err(malformed)?;
    if format != FORMAT {
        return Err(format!(
            "the record has format {format}, but this nqueens reads format {FORMAT}"
        ));
    }
    let mut line: Line = serde_json::from_slice(text).map_err(malformed)?;
    if line.crc32.take() != Some(line.checksum()) {
        return Err("the record is damaged: its checksum does not match".into());
    }
    if line.split != SPLIT_VERSION {
        return Err(format!(
            "the record has work split {}, but this nqueens has split {SPLIT_VERSION}",
            line.split
        ));
    }
    // No count comes near 2^63, and below that the remaining tasks cannot overflow the sum.
    if line.done > line.tasks || i64::try_from(line.subtotal).is_err() {
        return Err("the record is damaged: its figures are impossible".into());
    }
    line.into_record().map_err(|error| error.to_string())
}

fn malformed(error: serde_json::Error) -> String {
    // The parser sees one line at a time, so its line number would mislead.
    let cause = error.to_string().replace("at line 1 column", "at column");
    format!("damaged, or not an nqueens record: {cause}")
}
