//! Values in source code.

use std::fmt::Write;

use judge_model::value::Value;

/// A string constant of the JVM holds 65,535 bytes, and a character takes up to 6.
const PIECE_CHARACTERS: usize = 10_000;

/// How a language writes what cannot stand in a string literal as it is.
pub struct Escapes {
    /// What takes a backslash, besides itself and the quote.
    pub special: &'static str,
    /// Whether letters beyond ASCII may stay.
    pub keeps_letters: bool,
    pub by_number: fn(char) -> String,
}

impl Escapes {
    pub const UTF_16: Escapes = Escapes {
        special: "",
        keeps_letters: true,
        by_number: |character| {
            let mut units = [0; 2];
            character.encode_utf16(&mut units).iter().map(|unit| format!("\\u{unit:04x}")).collect()
        },
    };
    pub const CODE_POINTS: Escapes = Escapes {
        by_number: |character| format!("\\U{:08x}", u32::from(character)),
        ..Escapes::UTF_16
    };

    pub fn quote(&self, text: &str) -> String {
        let mut literal = String::from('"');
        for character in text.chars() {
            match character {
                '\n' => literal.push_str("\\n"),
                '\r' => literal.push_str("\\r"),
                '\t' => literal.push_str("\\t"),
                '"' | '\\' => literal.extend(['\\', character]),
                _ if self.special.contains(character) => literal.extend(['\\', character]),
                ' '..='~' => literal.push(character),
                _ if self.keeps_letters && character.is_alphabetic() => literal.push(character),
                _ => literal.push_str(&(self.by_number)(character)),
            }
        }
        literal + "\""
    }

    /// `text` as literals that no compiler finds too long, with `separator` between.
    pub fn pieces(&self, text: &str, separator: &str) -> String {
        let characters: Vec<_> = text.chars().collect();
        let pieces = characters.chunks(PIECE_CHARACTERS).map(String::from_iter);
        pieces.map(|piece| self.quote(&piece)).collect::<Vec<_>>().join(separator)
    }

    /// A value where lists are between these brackets, and scalars are much as in JSON.
    pub fn literal(&self, value: &Value, [open, close]: [&str; 2]) -> String {
        match value {
            Value::List(list) => {
                format!("{open}{}{close}", items(list, |item| self.literal(item, [open, close])))
            }
            Value::String(text) => self.quote(text),
            scalar => scalar.to_string(),
        }
    }
}

pub fn items(list: &[Value], spell: impl Fn(&Value) -> String) -> String {
    list.iter().map(spell).collect::<Vec<_>>().join(", ")
}

/// What a language counts in a string.
#[derive(Clone, Copy)]
pub enum Lengths {
    Bytes,
    Utf16,
}

/// A form that a few lines can read: every word ends in a space, a list or a string starts with
/// its length, and a boolean is 0 or 1.
pub fn packed(value: &Value, lengths: Lengths) -> String {
    fn pack(value: &Value, lengths: Lengths, to: &mut String) -> std::fmt::Result {
        match (value, lengths) {
            (Value::List(list), _) => {
                write!(to, "{} ", list.len())?;
                list.iter().try_for_each(|item| pack(item, lengths, to))
            }
            (Value::String(text), Lengths::Bytes) => write!(to, "{} {text} ", text.len()),
            (Value::String(text), _) => write!(to, "{} {text} ", text.encode_utf16().count()),
            (Value::Bool(bool), _) => write!(to, "{} ", u8::from(*bool)),
            (number, _) => write!(to, "{number} "),
        }
    }
    let mut text = String::new();
    pack(value, lengths, &mut text).expect("a string takes any text");
    text
}

#[cfg(test)]
mod tests {
    use judge_model::value::literal;
    use judge_model::value::strategies::{seeded, typed_value};
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn a_literal_is_one_line_that_means_its_value((_, value) in typed_value()) {
            let ascii = Escapes { keeps_letters: false, ..Escapes::UTF_16 }.literal(&value, ["[", "]"]);
            prop_assert!(ascii.bytes().all(|byte| matches!(byte, b' '..=b'~')));
            prop_assert_eq!(literal::parse(&ascii), Ok(value));
        }
    }
}
