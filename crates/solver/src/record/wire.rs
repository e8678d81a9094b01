//! A record as one line of JSON. Every later release must read what this writes.

use serde::{Deserialize, Serialize};

use super::{KEPT_TASKS, Kept, Record};
use crate::task::SPLIT_VERSION;
use crate::{Error, Progress, Puzzle};

/// Format 1 lacks `kept`.
const FORMAT: u32 = 2;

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
    kept: Option<Vec<(u64, u64)>>,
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

    fn is_possible(&self) -> bool {
        let kept = self.kept.as_deref().unwrap_or_default();
        let sum = kept.iter().map(|&(_, result)| u128::from(result)).sum::<u128>();
        let keeps_all = kept.len() as u64 == self.done;
        // No count comes near 2^63, and below that the remaining tasks cannot overflow the sum.
        self.done <= self.tasks
            && i64::try_from(self.subtotal).is_ok()
            && self.kept.is_some() == (self.format > 1)
            && kept.len() <= KEPT_TASKS
            && kept.iter().all(|&(task, _)| task < self.done)
            && if keeps_all { sum == self.subtotal.into() } else { sum <= self.subtotal.into() }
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
            kept: Kept(self.kept.unwrap_or_default()),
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
        kept: Some(record.kept.0.clone()),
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
    if !(1..=FORMAT).contains(&format) {
        return Err(format!(
            "the record has format {format}, but this nqueens reads formats 1 to {FORMAT}"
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
    if !line.is_possible() {
        return Err("the record is damaged: its figures are impossible".into());
    }
    line.into_record().map_err(|error| error.to_string())
}

fn malformed(error: serde_json::Error) -> String {
    // The parser sees one line at a time, so its line number would mislead.
    let cause = error.to_string().replace("at line 1 column", "at column");
    format!("damaged, or not an nqueens record: {cause}")
}
