//! The files between the judge and a driver, all in the scratch folder.
//!
//! The input is a JSON array of the arguments, or the arguments in binary. There every value is a
//! tag and eight little-endian bytes: `i` an integer, `d` a double's bits, `b` 0 or 1, `s` a length
//! followed by UTF-8, `l` a length followed by the elements.
//!
//! The result is a line of JSON and a last line: the call's nanoseconds, `misdeclared`, `jagged`
//! or `unparsable`. The last line comes last so that a record cut short is seen to be so. A
//! driver writes a space there as soon as the call returns, before it spells the value.
//!
//! A whole program has its input as text, on standard input. Its result is what it prints, so only
//! a refusal is read from the result file.
//!
//! The facts, if there are any, are a line each: the names of [`Fact`]s, or what `notes.rs` reads.

use std::io::{self, Write};
use std::sync::Arc;
use std::time::Duration;

use judge_model::Worded;
use judge_model::value::{Value, literal};

use crate::language::Wire;

pub const INPUT_FILE: &str = "judge-input";
pub const RESULT_FILE: &str = "judge-result";
pub(crate) const FACTS_FILE: &str = "judge-facts";

/// Of `expected`, only lengths are written, and only for C.
pub(crate) fn write_input(
    to: &mut impl Write,
    wire: Wire,
    input: &[Value],
    expected: Option<&Value>,
) -> io::Result<()> {
    if matches!(wire, Wire::Json | Wire::JsonWithDoubles) {
        return Ok(serde_json::to_writer(to, input)?);
    }
    input.iter().try_for_each(|argument| write_binary(to, argument))?;
    if wire == Wire::BinaryWithLengths {
        expected.map_or(Ok(()), |expected| write_lengths(to, expected))?;
    }
    Ok(())
}

fn write_header(to: &mut impl Write, tag: u8, payload: u64) -> io::Result<()> {
    let mut header = [tag; 9];
    header[1..].copy_from_slice(&payload.to_le_bytes());
    to.write_all(&header)
}

fn write_binary(to: &mut impl Write, value: &Value) -> io::Result<()> {
    match value {
        Value::Int(int) => write_header(to, b'i', *int as u64),
        Value::Double(double) => write_header(to, b'd', double.to_bits()),
        Value::Bool(bool) => write_header(to, b'b', u64::from(*bool)),
        Value::Null => Err(io::Error::other("only a table holds NULL")),
        Value::String(text) | Value::Other(text) => {
            write_header(to, b's', text.len() as u64)?;
            to.write_all(text.as_bytes())
        }
        Value::List(items) => {
            write_header(to, b'l', items.len() as u64)?;
            items.iter().try_for_each(|item| write_binary(to, item))
        }
    }
}

fn write_lengths(to: &mut impl Write, value: &Value) -> io::Result<()> {
    let Some(items) = value.as_list() else { return Ok(()) };
    write_header(to, b'l', items.len() as u64)?;
    items.iter().try_for_each(|item| write_lengths(to, item))
}

#[derive(Debug, PartialEq)]
pub(crate) enum Record {
    Returned(Arc<Value>, Duration),
    Misdeclared,
    /// A parameter was declared as a rectangle, and its argument is none.
    Jagged,
    /// The source has a syntax error, which is on standard error.
    Unparsable,
}

/// What a driver saw happen. Unlike standard error, it holds none of the user's words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fact {
    OutOfMemory,
    StackOverflow,
    /// The interpreter's own limit was met, which a solution may raise.
    RecursionLimit,
    /// Likewise, but raising it would not be enough.
    FixedRecursionLimit,
    /// The system refused something, and the solution ended for it.
    Denied,
    ReadInput,
    /// The result points into a frame that has ended.
    ReturnedLocal,
}

pub(crate) fn parse_facts(text: &str) -> Vec<Fact> {
    let named = |name| match name {
        "out-of-memory" => Some(Fact::OutOfMemory),
        "stack-overflow" => Some(Fact::StackOverflow),
        "recursion-limit" => Some(Fact::RecursionLimit),
        "fixed-recursion-limit" => Some(Fact::FixedRecursionLimit),
        "denied" => Some(Fact::Denied),
        "read-input" => Some(Fact::ReadInput),
        "returned-local" => Some(Fact::ReturnedLocal),
        _ => None,
    };
    text.lines().filter_map(named).collect()
}

/// `None` if the record is not complete. A result spelt exactly as `expected` is shares its memory.
pub(crate) fn parse_record(bytes: &[u8], expected: Option<&Arc<Value>>) -> Option<Record> {
    // The lossy reading is much the slower, even of valid text.
    let text = str::from_utf8(bytes).map_or_else(|_| String::from_utf8_lossy(bytes), Into::into);
    let (json, last_line) = text.trim_start_matches(' ').strip_suffix('\n')?.rsplit_once('\n')?;
    Some(match last_line {
        "misdeclared" => Record::Misdeclared,
        "jagged" => Record::Jagged,
        "unparsable" => Record::Unparsable,
        nanoseconds => {
            let value = match expected.filter(|expected| spells(json, expected)) {
                Some(expected) => Arc::clone(expected),
                None => Arc::new(literal::parse(json).unwrap_or_else(|error| {
                    Value::Other(format!("<unreadable: {}>", error.message().english))
                })),
            };
            Record::Returned(value, Duration::from_nanos(nanoseconds.parse().ok()?))
        }
    })
}

/// Whether `json` is the compact JSON of `value`. It is far quicker to tell than to parse.
fn spells(json: &str, value: &Value) -> bool {
    struct Unmatched<'a>(&'a [u8]);
    impl Write for Unmatched<'_> {
        fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
            self.0 = self.0.strip_prefix(bytes).ok_or(io::ErrorKind::InvalidData)?;
            Ok(bytes.len())
        }

        fn flush(&mut self) -> io::Result<()> {
            Ok(())
        }
    }
    let mut rest = Unmatched(json.as_bytes());
    serde_json::to_writer(&mut rest, value).is_ok() && rest.0.is_empty()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use judge_model::value::strategies::{seeded, typed_value};

    #[test]
    fn c_gets_the_lengths_of_the_answer_and_none_of_its_values() {
        let written = |expected| {
            let mut bytes = Vec::new();
            write_input(
                &mut bytes,
                Wire::BinaryWithLengths,
                &[],
                Some(&literal::parse(expected).unwrap()),
            )
            .unwrap();
            bytes
        };
        assert_eq!(written("[[1, 2], [3]]"), written("[[7, 8], [9]]"));
        assert_ne!(written("[[1, 2], [3]]"), written("[[1], [2, 3]]"));
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn only_a_whole_record_is_accepted((_, value) in typed_value(), cut: prop::sample::Index) {
            let record = format!(" {value}\n1500\n").into_bytes();
            prop_assert_eq!(parse_record(&record[..cut.index(record.len())], None), None);
            prop_assert_eq!(parse_record(&record, None), Some(Record::Returned(value.into(), Duration::from_nanos(1500))));
        }

        #[test]
        fn the_expected_value_never_changes_what_is_read((_, value) in typed_value(), (_, other) in typed_value()) {
            let json = serde_json::to_string(&value).unwrap();
            for record in [format!("{json}\n1\n"), format!("{json}0\n1\n")].map(String::into_bytes) {
                for expected in [value.clone(), other.clone()] {
                    prop_assert_eq!(parse_record(&record, Some(&expected.into())), parse_record(&record, None));
                }
            }
        }
    }
}
