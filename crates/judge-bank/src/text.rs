//! Reads text as people save it: UTF-8, UTF-16 or CP949, with any line ending.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use encoding_rs::{DecoderResult, EUC_KR, Encoding, UTF_8, UTF_16BE, UTF_16LE};

use crate::Error;

pub const MAX_PROBLEM_BYTES: u64 = 64 << 20;
pub const MAX_SOURCE_BYTES: u64 = 4 << 20;

#[derive(Debug, thiserror::Error)]
pub enum TextError {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("it is not a regular file")]
    NotAFile,
    #[error("it is larger than the limit of {limit_mb} MB")]
    TooLarge { limit_mb: u64 },
    #[error("line {line} is not UTF-8, UTF-16 or CP949 text; save the file as UTF-8")]
    NotText { line: usize },
}

pub fn read_file(file: &Path, max_bytes: u64) -> Result<String, Error> {
    // Opening a named pipe would wait for ever.
    let attempt = || match fs::metadata(file)?.is_file() {
        true => read(File::open(file)?, max_bytes),
        false => Err(TextError::NotAFile),
    };
    attempt().map_err(|cause| Error::Unreadable { file: file.to_owned(), cause })
}

/// The text has no byte-order mark, and its lines end with `\n`.
pub fn read(reader: impl Read, max_bytes: u64) -> Result<String, TextError> {
    let mut bytes = Vec::new();
    reader.take(max_bytes + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > max_bytes {
        return Err(TextError::TooLarge { limit_mb: max_bytes >> 20 });
    }
    // Plain UTF-8, which may be many megabytes, needs no copy.
    let is_plain = Encoding::for_bom(&bytes).is_none() && unmarked_utf16(&bytes).is_none();
    let text = match is_plain {
        true => String::from_utf8(bytes).or_else(|error| decode(error.as_bytes()))?,
        false => decode(&bytes)?,
    };
    Ok(if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text })
}

fn decode(bytes: &[u8]) -> Result<String, TextError> {
    let (candidates, bytes) = match Encoding::for_bom(bytes) {
        Some((marked, mark_length)) => (vec![marked], &bytes[mark_length..]),
        // The EUC_KR of `encoding_rs` is CP949.
        None => (unmarked_utf16(bytes).map_or(vec![UTF_8, EUC_KR], |utf16| vec![utf16]), bytes),
    };
    let mut last_good_line = 1;
    for encoding in candidates {
        let mut decoder = encoding.new_decoder_without_bom_handling();
        let room = decoder.max_utf8_buffer_length_without_replacement(bytes.len());
        let mut text = String::with_capacity(room.unwrap_or_default());
        if decoder.decode_to_string_without_replacement(bytes, &mut text, true).0
            == DecoderResult::InputEmpty
        {
            return Ok(text);
        }
        last_good_line = last_good_line.max(text.matches('\n').count() + 1);
    }
    Err(TextError::NotText { line: last_good_line })
}

/// Code is mostly ASCII, so UTF-16 shows as a zero in every other byte.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let start = &bytes[..bytes.len().min(4096)];
    let zeros_from = |first| start.iter().skip(first).step_by(2).filter(|&&byte| byte == 0).count();
    let (even, odd) = (zeros_from(0), zeros_from(1));
    (even.max(odd) * 16 > start.len()).then_some(if odd > even { UTF_16LE } else { UTF_16BE })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_encoding_gives_the_same_text() {
        let saved = "a = '똠방'\r\nb\rc\n";
        let little: Vec<u8> = saved.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big: Vec<u8> = saved.encode_utf16().flat_map(u16::to_be_bytes).collect();
        for bytes in [
            saved.as_bytes(),
            &[b"\xEF\xBB\xBF", saved.as_bytes()].concat(),
            &[b"\xFF\xFE", &little[..]].concat(),
            &[b"\xFE\xFF", &big[..]].concat(),
            &little,
            &big,
            &EUC_KR.encode(saved).0,
        ] {
            assert_eq!(read(bytes, 100).unwrap(), "a = '똠방'\nb\nc\n");
        }
    }

    #[test]
    fn other_bytes_are_refused_by_line() {
        let error = read(&b"a\nb\n\xFF\xFF"[..], 100).unwrap_err();
        assert!(error.to_string().starts_with("line 3 is not"), "{error}");
    }
}
