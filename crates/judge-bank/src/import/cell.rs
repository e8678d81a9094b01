//! Reads one cell: JSON, and the looser forms in which people write examples.

use std::collections::BTreeSet;

use judge_model::value::{Type, Value, literal};
use judge_model::{Message, Worded, message};

use super::error::excerpt;
use super::number;
use super::table::is_padding;

const DOUBLE_QUOTES: [char; 3] = ['"', '“', '”'];
const ELLIPSES: [&str; 4] = ["...", "…", "⋯", "···"];
const SINGLE_QUOTES: [char; 3] = ['\'', '‘', '’'];

/// A reading that goes beyond JSON, and that the user should hear of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Liberty {
    UnquotedString,
    Thousands,
    UnevenCommas,
    OtherQuotes,
    CurlyQuoteAsText,
    OddSpace,
    QuotedList,
    Verbatim,
}

/// Why a cell has no value, or more than one.
#[derive(Debug, PartialEq)]
pub enum Unreadable {
    Empty,
    UnpairedQuote,
    BadEscape,
    BrokenList,
    Braces,
    TrailingText,
    TooDeep,
    AlmostNumber(String),
    TooLarge(String),
    AmbiguousCommas,
    Elided,
}

impl Worded for Unreadable {
    fn message(&self) -> Message {
        match self {
            Unreadable::Empty => message!(
                "칸이 비어 있습니다 (빈 문자열은 `\"\"`로 적습니다)",
                "the cell is empty (an empty string is `\"\"`)"
            ),
            Unreadable::UnpairedQuote => {
                message!("따옴표의 짝이 맞지 않습니다", "a quote is unpaired")
            }
            Unreadable::BadEscape => message!(
                "알 수 없는 이스케이프입니다 (역슬래시 자체는 `\\\\`로 적습니다)",
                "a backslash starts no known escape (a backslash itself is `\\\\`)"
            ),
            Unreadable::BrokenList => message!(
                "쉼표나 값, 닫는 괄호가 빠졌습니다",
                "a comma, a value or a closing bracket is missing"
            ),
            Unreadable::Braces => message!(
                "배열은 `{{ }}` 대신 `[ ]` 안에 적습니다",
                "a list is written in `[ ]`, not `{{ }}`"
            ),
            Unreadable::TrailingText => {
                message!("값 뒤에 글자가 더 있습니다", "more text follows the value")
            }
            Unreadable::TooDeep => message!(
                "배열이 {most}차원을 넘습니다",
                "lists are nested more than {most} deep",
                most = Type::MAX_DEPTH
            ),
            Unreadable::AlmostNumber(word) => message!(
                "`{word}` 부분이 숫자 같지만 보통의 숫자 표기가 아닙니다",
                "`{word}` looks like a number but is not a plain one"
            ),
            Unreadable::TooLarge(word) => message!(
                "`{word}` 값은 64비트에 담을 수 없습니다",
                "`{word}` does not fit in 64 bits"
            ),
            Unreadable::AmbiguousCommas => message!(
                "쉼표가 천 단위를 나누는지 원소를 나누는지 알 수 없습니다 (원소 사이의 쉼표 뒤에는 공백을 넣으세요)",
                "its commas could part thousands or elements (put a space after each one between elements)"
            ),
            Unreadable::Elided => {
                message!("예제에 생략된 부분이 있습니다", "the example is elided")
            }
        }
    }
}

/// What to make of a word without quotes.
#[derive(Clone, Copy, PartialEq)]
pub enum Words {
    /// A number or a boolean if it is one, and otherwise a string.
    Infer,
    Strings,
}

pub type Reading = (Value, BTreeSet<Liberty>);

pub fn read(text: &str, words: Words) -> Result<Reading, Unreadable> {
    let dots_are_gaps = words == Words::Infer || text.contains(DOUBLE_QUOTES);
    let mut reader = Reader { rest: text, words, dots_are_gaps, liberties: BTreeSet::new() };
    let value = reader.value(0)?;
    if reader.peek().is_some() {
        Err(Unreadable::TrailingText)
    } else {
        Ok((value, reader.liberties))
    }
}

struct Reader<'a> {
    rest: &'a str,
    words: Words,
    /// Otherwise `...` may be a row of a grid.
    dots_are_gaps: bool,
    liberties: BTreeSet<Liberty>,
}

impl<'a> Reader<'a> {
    fn peek(&mut self) -> Option<char> {
        self.rest = self.rest.trim_start_matches(is_padding);
        self.rest.chars().next()
    }

    fn take(&mut self, length: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(length);
        self.rest = rest;
        taken
    }

    fn eat(&mut self, token: char) -> bool {
        self.peek() == Some(token) && !self.take(token.len_utf8()).is_empty()
    }

    fn value(&mut self, depth: usize) -> Result<Value, Unreadable> {
        match self.peek() {
            None if depth == 0 => Err(Unreadable::Empty),
            Some('[') if depth == Type::MAX_DEPTH => Err(Unreadable::TooDeep),
            Some('[') => self.list(depth),
            Some('"') => self.string('"', &['"']),
            Some(open) if DOUBLE_QUOTES.contains(&open) => self.string(open, &DOUBLE_QUOTES),
            Some(open) if SINGLE_QUOTES.contains(&open) => self.string(open, &SINGLE_QUOTES),
            _ => {
                let end = if depth == 0 { None } else { self.rest.find([',', '[', ']']) };
                let word = self.take(end.unwrap_or(self.rest.len()));
                self.word(word.trim_end_matches(is_padding))
            }
        }
    }

    fn list(&mut self, depth: usize) -> Result<Value, Unreadable> {
        self.eat('[');
        let source = self.rest;
        let mut items = Vec::new();
        while !self.eat(']') {
            items.push(self.value(depth + 1)?);
            if !self.eat(',') && self.peek() != Some(']') {
                let is_elided = ELLIPSES.iter().any(|dots| self.rest.starts_with(dots));
                return Err(if is_elided { Unreadable::Elided } else { Unreadable::BrokenList });
            }
        }
        let source = &source[..source.len() - self.rest.len() - 1];
        if items.iter().all(|item| item.as_double().is_some()) && number::may_list_thousands(source)
        {
            if number::groups_every_number(source) {
                return Err(Unreadable::AmbiguousCommas);
            }
            self.liberties.insert(Liberty::UnevenCommas);
        }
        Ok(Value::List(items))
    }

    /// Rewrites the string as JSON, whose parser knows the escapes.
    fn string(&mut self, open: char, closers: &[char]) -> Result<Value, Unreadable> {
        self.eat(open);
        self.liberties.extend((open != '"').then_some(Liberty::OtherQuotes));
        let mut json = String::from('"');
        let mut characters = self.rest.chars();
        loop {
            match characters.next().ok_or(Unreadable::UnpairedQuote)? {
                close if closers.contains(&close) => break,
                '\\' => match characters.next().ok_or(Unreadable::UnpairedQuote)? {
                    '\'' => json.push('\''),
                    escaped => json.extend(['\\', escaped]),
                },
                '"' => json.push_str("\\\""),
                character => json.push(character),
            }
        }
        self.rest = characters.as_str();
        let json = self.plain_spaces(&json) + "\"";
        self.liberties.extend(json.contains(['“', '”']).then_some(Liberty::CurlyQuoteAsText));
        let holds_a_list = matches!(literal::parse(json.trim_matches('"')), Ok(Value::List(_)));
        self.liberties.extend(holds_a_list.then_some(Liberty::QuotedList));
        literal::parse(&json).map_err(|_| Unreadable::BadEscape)
    }

    fn word(&mut self, word: &str) -> Result<Value, Unreadable> {
        if word.is_empty() {
            return Err(Unreadable::BrokenList);
        } else if self.dots_are_gaps && is_gap(word) {
            return Err(Unreadable::Elided);
        } else if word.contains(DOUBLE_QUOTES) {
            return Err(Unreadable::UnpairedQuote);
        }
        if self.words == Words::Infer {
            if word.starts_with('{') && word.contains(char::is_numeric) {
                return Err(Unreadable::Braces);
            }
            if word.eq_ignore_ascii_case("true") || word.eq_ignore_ascii_case("false") {
                return Ok(Value::Bool(word.eq_ignore_ascii_case("true")));
            }
            match number::parse(word) {
                Some(Value::Other(_)) => return Err(Unreadable::TooLarge(excerpt(word))),
                Some(number) => {
                    self.liberties.extend(word.contains(',').then_some(Liberty::Thousands));
                    return Ok(number);
                }
                None if number::resembles_one(word) => {
                    return Err(Unreadable::AlmostNumber(excerpt(word)));
                }
                None => self.liberties.insert(Liberty::UnquotedString),
            };
        }
        Ok(Value::String(self.plain_spaces(word)))
    }

    /// A page shows a no-break space, or a line break with its indentation, as one space.
    fn plain_spaces(&mut self, text: &str) -> String {
        let mut plain = String::new();
        for (index, line) in text.split('\n').enumerate() {
            if index > 0 {
                plain.truncate(plain.trim_end().len());
                plain.push(' ');
            }
            plain += &(if index > 0 { line.trim_start() } else { line })
                .replace(['\u{a0}', '\u{2005}', '\u{202f}'], " ");
        }
        self.liberties.extend((plain != text).then_some(Liberty::OddSpace));
        plain
    }
}

/// An ellipsis, alone or among numbers: `...`, `2 … 9`.
fn is_gap(word: &str) -> bool {
    let is_filling = |mark: char| mark.is_numeric() || is_padding(mark) || ".…⋯·-".contains(mark);
    ELLIPSES.iter().any(|dots| word.contains(dots)) && word.chars().all(is_filling)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn loose_forms_give_the_value_and_say_so() {
        let table: [(&str, &str, &[Liberty]); 12] = [
            ("[True,\u{a0}FALSE, ]", "[true, false]", &[]),
            ("[[1,100], [2,200]]", "[[1, 100], [2, 200]]", &[]),
            (r#""a\"\u0041  b""#, r#""a\"A  b""#, &[]),
            ("-1,500.5", "-1500.5", &[Liberty::Thousands]),
            ("it's 1, 2", r#""it's 1, 2""#, &[Liberty::UnquotedString]),
            ("[red fox, hen]", r#"["red fox", "hen"]"#, &[Liberty::UnquotedString]),
            (r#"['a"', 'b\'']"#, r#"["a\"", "b'"]"#, &[Liberty::OtherQuotes]),
            ("[“a”, ”b”, ‘c’]", r#"["a", "b", "c"]"#, &[Liberty::OtherQuotes]),
            ("[\"a”, “b\"]", "[\"a”, “b\"]", &[Liberty::CurlyQuoteAsText]),
            ("\"a\u{a0}\u{a0}b\"", r#""a  b""#, &[Liberty::OddSpace]),
            ("\"a \n\n   b\"", r#""a b""#, &[Liberty::OddSpace]),
            ("\"[1, 2]\"", "\"[1, 2]\"", &[Liberty::QuotedList]),
        ];
        for (text, json, liberties) in table {
            let expected = (literal::parse(json).unwrap(), liberties.iter().copied().collect());
            assert_eq!(read(text, Words::Infer), Ok(expected), "{text}");
        }
    }

    #[test]
    fn damage_and_doubt_are_refused() {
        for (text, cause) in [
            ("", Unreadable::Empty),
            ("\"a", Unreadable::UnpairedQuote),
            ("[a\", \"b\"]", Unreadable::UnpairedQuote),
            (r#""\d""#, Unreadable::BadEscape),
            ("{1,2}", Unreadable::Braces),
            ("[1, 2", Unreadable::BrokenList),
            ("[1,, 2]", Unreadable::BrokenList),
            ("[[1] [2]]", Unreadable::BrokenList),
            ("[1], [2]", Unreadable::TrailingText),
            ("[[[[1]]]]", Unreadable::TooDeep),
            ("[1 2]", Unreadable::AlmostNumber("1 2".into())),
            ("[1,000]", Unreadable::AlmostNumber("000".into())),
            ("9223372036854775808", Unreadable::TooLarge("9223372036854775808".into())),
            ("[1,500, 2,500]", Unreadable::AmbiguousCommas),
        ] {
            assert_eq!(read(text, Words::Infer), Err(cause), "{text}");
        }
    }
}
