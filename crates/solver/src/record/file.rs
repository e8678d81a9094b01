//! Reads the records in a file.

use std::fs::File;
use std::io::{BufRead, BufReader, Read};
use std::path::Path;

use super::{Record, wire};
use crate::Error;

/// Far above any record, and low enough to refuse a wrong file at once.
const LONGEST_LINE: usize = 16 << 10;
const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

/// The records in `path` with their line numbers. A file without any is refused.
pub(crate) fn read(path: &Path) -> Result<Vec<(usize, Record)>, Error> {
    let unreadable = |cause| Error::io(path, "read it", cause);
    let mut reader = BufReader::new(File::open(path).map_err(unreadable)?);
    let (mut records, mut line) = (Vec::new(), Vec::new());
    for number in 1.. {
        line.clear();
        let mut limited = reader.by_ref().take(LONGEST_LINE as u64);
        match limited.read_until(b'\n', &mut line).map_err(unreadable)? {
            0 => break,
            LONGEST_LINE => {
                return Err(Error::record(
                    path,
                    number,
                    "the line is too long to be an nqueens record",
                ));
            }
            _ => {}
        }
        // On any line, because files that each start with one may have been concatenated.
        let text = line.strip_prefix(BYTE_ORDER_MARK).unwrap_or(&line).trim_ascii();
        if !text.is_empty() {
            let record = wire::decode(text).map_err(|cause| Error::record(path, number, cause))?;
            records.push((number, record));
        }
    }
    if records.is_empty() {
        return Err(Error::record(
            path,
            1,
            "the file is empty, where an nqueens record was expected",
        ));
    }
    Ok(records)
}
