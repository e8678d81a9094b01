//! Reads an array straight into a [`Value`]. Its elements are spelt as in TOML or as in JSON.

use judge_model::value::{Value, literal};
use serde::Deserialize;
use toml::de::{DeValue, ValueDeserializer};

use super::token;
use crate::load::diagnostic::Fault;

/// Far beyond any type.
const MAX_NESTING: usize = 32;

/// An array, as far as it could be read. The TOML parser takes over at `resume`: at the closing
/// bracket if all went well, and otherwise at the flaw, which it is better at describing.
pub struct Array {
    /// After a flaw, it ends in an element that no type admits.
    pub value: Value,
    /// The offsets of the brackets that are open at `resume`.
    pub open: Vec<usize>,
    pub resume: usize,
}

/// `start` is the offset of the opening bracket.
pub fn read(text: &str, start: usize) -> Result<Array, Fault> {
    let mut reader = Reader { text, offset: start, open: Vec::new() };
    let mut items = Vec::new();
    reader.list(&mut items)?;
    Ok(Array { value: Value::List(items), open: reader.open, resume: reader.offset })
}

struct Reader<'a> {
    text: &'a str,
    offset: usize,
    open: Vec<usize>,
}

impl Reader<'_> {
    /// The offset and the byte of the first token from `offset` on.
    #[inline]
    fn token_from(&self, offset: usize) -> (usize, Option<u8>) {
        let offset = offset + token::blank_length(&self.text[offset..]);
        (offset, self.text.as_bytes().get(offset).copied())
    }

    /// Says whether it reached the closing bracket, and stops there.
    fn list(&mut self, items: &mut Vec<Value>) -> Result<bool, Fault> {
        self.open.push(self.offset);
        let mut end = self.offset + 1;
        loop {
            let first;
            (self.offset, first) = self.token_from(end);
            match first {
                Some(b']') => break,
                Some(b'[') if self.open.len() < MAX_NESTING => {
                    let mut inner = Vec::new();
                    let is_whole = self.list(&mut inner)?;
                    items.push(Value::List(inner));
                    if !is_whole {
                        return Ok(false);
                    }
                    end = self.offset + 1;
                }
                _ => match self.scalar()? {
                    Some((value, length)) => {
                        items.push(value);
                        end = self.offset + length;
                    }
                    None => return Ok(flaw(items)),
                },
            }
            end = match self.token_from(end) {
                (comma, Some(b',')) => comma + 1,
                (bracket, Some(b']')) => bracket,
                _ => return Ok(flaw(items)),
            };
            if first == Some(b'[') {
                self.open.pop();
            }
        }
        // Shrinking a short list in place would leave a hole too small for the next one.
        match items.len() {
            0..64 => *items = items.split_off(0),
            _ => items.shrink_to_fit(),
        }
        Ok(true)
    }

    /// The number, boolean or string here, and its length.
    #[inline]
    fn scalar(&self) -> Result<Option<(Value, usize)>, Fault> {
        let rest = &self.text[self.offset..];
        let is_bare = |byte: &u8| byte.is_ascii_alphanumeric() || b"+-._:".contains(byte);
        let word = match rest.bytes().take_while(is_bare).count() {
            0 if rest.starts_with(['"', '\'']) => token::first(rest),
            0 => return Ok(None),
            length => &rest[..length],
        };
        let value = match word.parse() {
            Ok(int) => Some(Value::Int(int)),
            Err(_) => self.spelt(token::boolean(word).unwrap_or(word))?,
        };
        Ok(value.map(|value| (value, word.len())))
    }

    /// Where both languages have a spelling they agree, and JSON is the quicker.
    fn spelt(&self, word: &str) -> Result<Option<Value>, Fault> {
        let is_exact = |value: &Value| match value {
            Value::Double(double) => double.is_finite(),
            // Half of a surrogate pair is no character.
            Value::String(string) => !string.contains('\u{fffd}') || word.contains('\u{fffd}'),
            other => matches!(other, Value::Bool(_)),
        };
        if let Some(value) = literal::parse(word).ok().filter(is_exact) {
            return Ok(Some(value));
        }
        let Ok(parsed) = DeValue::parse(word) else { return Ok(None) };
        let span = self.offset..self.offset + word.len();
        Value::deserialize(ValueDeserializer::from(parsed))
            .map(Some)
            .map_err(|error| Fault { span, ..error.into() })
    }
}

/// If the TOML parser finds nothing wrong, this is what it must be.
fn flaw(items: &mut Vec<Value>) -> bool {
    items.push(Value::Other(judge_model::value::TABLE_OR_DATE.to_owned()));
    false
}
