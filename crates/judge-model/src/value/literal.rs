//! Reads a value from JSON.
//!
//! A JSON library would round 2^64 to a double and refuse `NaN`, and solutions return both.
//! Here a number stays exact, and what no problem can expect becomes [`Value::Other`].

use super::Value;
use crate::{Message, Worded, message};

/// How deep lists may nest.
const MAX_NESTING: usize = 32;

#[derive(Debug, PartialEq)]
pub struct SyntaxError {
    pub offset: usize,
    pub cause: Message,
}

impl Worded for SyntaxError {
    fn message(&self) -> Message {
        let SyntaxError { offset, cause } = self;
        message!("{offset}바이트 위치: {cause}", "{cause} at byte {offset}", cause)
    }
}

/// Parses JSON, plus `NaN` and `Infinity`. The object `{"": "text"}` is `Other("text")`.
pub fn parse(text: &str) -> Result<Value, SyntaxError> {
    let mut parser = Parser { text, offset: 0, takes_single_quotes: false };
    let value = parser.value(0)?;
    parser.skip_spaces();
    if parser.rest().is_empty() {
        Ok(value)
    } else {
        parser.fail(message!("값 뒤에 글자가 더 있습니다", "text after the value"))
    }
}

/// Parses the value at the start of `text`, and gives its length in bytes too. A person typed it,
/// so its strings may be in single quotes.
pub fn parse_typed(text: &str) -> Result<(Value, usize), SyntaxError> {
    let mut parser = Parser { text, offset: 0, takes_single_quotes: true };
    Ok((parser.value(0)?, parser.offset))
}

struct Parser<'a> {
    text: &'a str,
    offset: usize,
    takes_single_quotes: bool,
}

impl<'a> Parser<'a> {
    fn rest(&self) -> &'a str {
        &self.text[self.offset..]
    }

    fn fail<T>(&self, cause: Message) -> Result<T, SyntaxError> {
        Err(SyntaxError { offset: self.offset, cause })
    }

    fn take_while(&mut self, is_wanted: impl Fn(&u8) -> bool) -> &'a str {
        let rest = self.rest();
        let length = rest.bytes().take_while(is_wanted).count();
        self.offset += length;
        &rest[..length]
    }

    fn peek(&self) -> Option<u8> {
        self.text.as_bytes().get(self.offset).copied()
    }

    fn skip_spaces(&mut self) {
        while self.peek().is_some_and(|byte| byte.is_ascii_whitespace()) {
            self.offset += 1;
        }
    }

    #[inline]
    fn eat(&mut self, token: u8) -> bool {
        self.skip_spaces();
        let found = self.peek() == Some(token);
        self.offset += usize::from(found);
        found
    }

    /// The quick way through a list of a million: an element that cannot overflow.
    #[inline]
    fn short_integer(&mut self) -> Option<i64> {
        const SAFE_DIGITS: usize = 18;
        self.skip_spaces();
        let is_negative = self.peek() == Some(b'-');
        let start = self.offset + usize::from(is_negative);
        let mut int = 0;
        for (length, &byte) in self.text.as_bytes()[start..].iter().enumerate() {
            match byte {
                b'0'..=b'9' if length < SAFE_DIGITS => int = 10 * int + i64::from(byte - b'0'),
                b',' | b']' if length > 0 => {
                    self.offset = start + length;
                    return Some(if is_negative { -int } else { int });
                }
                _ => break,
            }
        }
        None
    }

    fn value(&mut self, nesting: usize) -> Result<Value, SyntaxError> {
        if nesting > MAX_NESTING {
            self.fail(message!("배열이 너무 깊이 중첩되었습니다", "lists nested too deeply"))
        } else if self.eat(b'[') {
            let item = |parser: &mut Self| match parser.short_integer() {
                Some(int) => Ok(Value::Int(int)),
                None => parser.value(nesting + 1),
            };
            self.sequence(b']', item).map(Value::List)
        } else if self.eat(b'{') {
            self.object(nesting)
        } else if self.eat(b'"') {
            self.string(b'"').map(Value::String)
        } else if self.takes_single_quotes && self.eat(b'\'') {
            self.string(b'\'').map(Value::String)
        } else {
            self.word()
        }
    }

    fn sequence<T>(
        &mut self,
        close: u8,
        item: impl Fn(&mut Self) -> Result<T, SyntaxError>,
    ) -> Result<Vec<T>, SyntaxError> {
        let mut items = Vec::new();
        while !self.eat(close) {
            if !items.is_empty() && !self.eat(b',') {
                return self.fail(message!(
                    "쉼표나 닫는 괄호가 와야 합니다",
                    "expected a comma or a closing bracket"
                ));
            }
            items.push(item(self)?);
        }
        Ok(items)
    }

    fn object(&mut self, nesting: usize) -> Result<Value, SyntaxError> {
        let start = self.offset - 1;
        let entries = self.sequence(b'}', |parser| {
            let key = parser.value(nesting + 1)?;
            if !parser.eat(b':') {
                return parser.fail(message!("콜론이 와야 합니다", "expected a colon"));
            }
            Ok((key, parser.value(nesting + 1)?))
        })?;
        Ok(Value::Other(match &entries[..] {
            [(Value::String(key), Value::String(text))] if key.is_empty() => text.clone(),
            _ => self.text[start..self.offset].to_owned(),
        }))
    }

    fn string(&mut self, quote: u8) -> Result<String, SyntaxError> {
        let mut string = String::new();
        loop {
            string.push_str(self.take_while(|&byte| byte != quote && byte != b'\\'));
            match self.rest().as_bytes() {
                [first, ..] if *first == quote => {
                    self.offset += 1;
                    return Ok(string);
                }
                [b'\\', b'u', ..] => string.push_str(&self.utf16_escapes()?),
                [b'\\', escaped, ..] => {
                    string.push(match escaped {
                        b'"' | b'\\' | b'/' => char::from(*escaped),
                        _ if *escaped == quote => char::from(quote),
                        b'b' => '\x08',
                        b'f' => '\x0c',
                        b'n' => '\n',
                        b'r' => '\r',
                        b't' => '\t',
                        _ => {
                            return self
                                .fail(message!("알 수 없는 이스케이프입니다", "unknown escape"));
                        }
                    });
                    self.offset += 2;
                }
                _ => {
                    return self
                        .fail(message!("문자열의 따옴표가 닫히지 않았습니다", "unclosed string"));
                }
            }
        }
    }

    /// Takes a whole run of escapes, so that surrogate pairs meet.
    fn utf16_escapes(&mut self) -> Result<String, SyntaxError> {
        let mut units = Vec::new();
        while let Some(escape) = self.rest().strip_prefix("\\u") {
            let digits = escape.get(..4).filter(|digits| !digits.starts_with('+'));
            match digits.and_then(|digits| u16::from_str_radix(digits, 16).ok()) {
                Some(unit) => units.push(unit),
                None => {
                    return self.fail(message!(
                        "16진수 네 자리가 와야 합니다",
                        "expected four hexadecimal digits"
                    ));
                }
            }
            self.offset += 6;
        }
        Ok(String::from_utf16_lossy(&units))
    }

    fn word(&mut self) -> Result<Value, SyntaxError> {
        let word = self.take_while(|byte| byte.is_ascii_alphanumeric() || b"+-.".contains(byte));
        let digits = word.strip_prefix('-').unwrap_or(word);
        let is_number = digits.starts_with(|first: char| first.is_ascii_digit());
        if is_number && digits.bytes().all(|byte| byte.is_ascii_digit()) {
            return Ok(word.parse().map_or_else(|_| Value::Other(word.to_owned()), Value::Int));
        }
        match (word, word.parse()) {
            ("true" | "false", _) => Ok(Value::Bool(word == "true")),
            ("null", _) => Ok(Value::Other(word.to_owned())),
            (_, Ok(double)) if is_number || matches!(digits, "NaN" | "Infinity") => {
                Ok(Value::Double(double))
            }
            _ => {
                self.offset -= word.len();
                self.fail(message!("값이 와야 합니다", "expected a value"))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::value::strategies::{seeded, typed_value};

    #[test]
    fn numbers_stay_exact() {
        assert_eq!(parse("-9223372036854775808"), Ok(Value::Int(i64::MIN)));
        assert_eq!(parse("9223372036854775808"), Ok(Value::Other("9223372036854775808".into())));
        let long = Value::List(vec![Value::Int(-999_999_999_999_999_999), Value::Int(i64::MAX)]);
        assert_eq!(parse("[-999999999999999999,9223372036854775807]"), Ok(long));
        assert_eq!(parse("1.0E10"), Ok(Value::Double(1e10)));
        assert_eq!(parse("-Infinity"), Ok(Value::Double(f64::NEG_INFINITY)));
    }

    #[test]
    fn escapes_and_objects() {
        assert_eq!(parse(r#""\ud83d\ude00\ud800""#), Ok(Value::String("😀\u{fffd}".into())));
        assert_eq!(parse(r#"{"": "undefined"}"#), Ok(Value::Other("undefined".into())));
        assert_eq!(parse(r#"{"a": [1]}"#), Ok(Value::Other(r#"{"a": [1]}"#.into())));
    }

    #[test]
    fn damage_is_refused() {
        let deep = "[".repeat(100_000);
        for text in
            ["", "[1,]", "[-]", "[1 2]", "[1", "\"a", "1 1", "nan", "1e", "\"\\u12\"", "{1}", &deep]
        {
            assert!(parse(text).is_err(), "{text}");
        }
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn reads_back_what_is_displayed_or_serialised((_, value) in typed_value()) {
            for text in [format!("{value}"), format!("{value:#}"), serde_json::to_string(&value).unwrap()] {
                prop_assert_eq!(parse(&text), Ok(value.clone()));
            }
        }

        #[test]
        fn an_error_points_into_the_text(text in r#"([\[\]{}",:\\ 0-9e.가-]|\\u|d83d|true|NaN){0,24}"#) {
            if let Err(error) = parse(&text) {
                prop_assert!(text.is_char_boundary(error.offset));
            }
        }
    }
}
