//! Reads text as people save it: UTF-8, UTF-16 or CP949, with any line ending.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{EUC_KR, Encoding, UTF_8, UTF_16BE, UTF_16LE};
use judge_model::{Message, Worded, message};

use crate::Error;

pub const MAX_PROBLEM_BYTES: u64 = 64 << 20;
pub const MAX_SOURCE_BYTES: u64 = 4 << 20;

#[derive(Debug)]
pub enum TextError {
    Io(io::Error),
    NotAFile,
    TooLarge { limit_mb: u64 },
    NotText { line: usize },
}

impl From<io::Error> for TextError {
    fn from(error: io::Error) -> TextError {
        TextError::Io(error)
    }
}

impl Worded for TextError {
    fn message(&self) -> Message {
        match self {
            TextError::Io(error) if error.kind() == io::ErrorKind::NotFound => message!(
                "{error}\n경로와 현재 폴더를 확인하세요",
                "{error}\ncheck the path and the current folder",
                error
            ),
            TextError::Io(error) => message!(
                "{error}\n경로와 권한을 확인하세요",
                "{error}\ncheck the path and its permissions",
                error
            ),
            TextError::NotAFile => message!(
                "일반 파일이 아닙니다. 폴더라면 그 안의 파일을 지정하세요",
                "it is not a regular file; if it is a folder, name a file in it"
            ),
            TextError::TooLarge { limit_mb } => message!(
                "크기 제한({limit_mb}MB)을 넘습니다. 맞는 파일인지 확인하세요",
                "it is larger than the limit of {limit_mb} MB; check that it is the right file"
            ),
            TextError::NotText { line } => message!(
                "{line}행이 UTF-8, UTF-16, CP949 텍스트가 아닙니다. 파일을 UTF-8로 저장하세요",
                "line {line} is not UTF-8, UTF-16 or CP949 text; save the file as UTF-8"
            ),
        }
    }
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
    let (text, encoding, is_damaged) = encoding_of(&bytes).decode(&bytes);
    // Any bytes at all are valid in a one-byte encoding, so such a guess shows nothing.
    if is_damaged || ![UTF_8, UTF_16LE, UTF_16BE, EUC_KR].contains(&encoding) {
        return Err(TextError::NotText { line: damaged_line(&bytes) });
    }
    Ok(with_plain_line_ends(text.into()))
}

pub fn with_plain_line_ends(text: String) -> String {
    if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text }
}

/// A byte-order mark overrides it in `decode`. The `EUC_KR` of `encoding_rs` is CP949.
fn encoding_of(bytes: &[u8]) -> &'static Encoding {
    // The detector is slow, and learns nothing from a line of ASCII.
    const SAMPLE_BYTES: usize = 1 << 16;
    let lines = bytes.split_inclusive(|&byte| byte == b'\n').filter(|line| !line.is_ascii());
    let telling = lines.flat_map(|line| &line[Encoding::ascii_valid_up_to(line)..]);
    let sample: Vec<u8> = telling.copied().take(SAMPLE_BYTES).collect();
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&sample, sample.len() < SAMPLE_BYTES);
    unmarked_utf16(bytes).unwrap_or(detector.guess(Some(b"kr"), Utf8Detection::Allow))
}

/// Where the reading that gets furthest goes wrong.
fn damaged_line(bytes: &[u8]) -> usize {
    let line = |encoding: &'static Encoding| {
        let text = encoding.decode(bytes).0;
        text.split('\u{fffd}').next().unwrap_or_default().split('\n').count()
    };
    unmarked_utf16(bytes).map_or_else(|| line(UTF_8).max(line(EUC_KR)), line)
}

/// The detector knows no UTF-16. Code is mostly ASCII, so it shows as a zero in every other byte.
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
    fn one_syllable_is_enough_to_show_cp949() {
        for syllable in ('가'..='힣').step_by(7) {
            for text in [format!("n = 1 # {syllable}"), format!("s = '{syllable}값'\n")] {
                let bytes = EUC_KR.encode(&text).0;
                // A few syllables' two bytes are also a letter of UTF-8.
                if str::from_utf8(&bytes).is_err() {
                    assert_eq!(read(&*bytes, 100).unwrap(), text);
                }
            }
        }
    }

    #[test]
    fn another_encoding_is_refused_not_guessed() {
        let damaged = ["가\n나\n".as_bytes(), b"\xFF"].concat();
        for (bytes, at) in
            [(&b"a\n# caf\xE9\n"[..], 2), (b"\x89PNG\r\n\x1A\n\xFF", 3), (&damaged, 3)]
        {
            assert!(matches!(read(bytes, 100), Err(TextError::NotText { line }) if line == at));
        }
    }

    #[test]
    fn other_bytes_are_refused_by_line() {
        let error = read(&b"a\nb\n\xFF\xFF"[..], 100).unwrap_err();
        assert!(error.message().english.starts_with("line 3 is not"), "{error:?}");
    }
}
