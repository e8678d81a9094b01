//! Values as text. For a value of any [`super::Type`], the text is both JSON and TOML.

use std::fmt::{self, Write};

use super::Value;

/// `[1, 2]`, or with `{:#}` the compact `[1,2]`.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Value::Int(int) => write!(f, "{int}"),
            Value::Double(double) if double.is_infinite() => {
                f.write_str(if *double > 0.0 { "Infinity" } else { "-Infinity" })
            }
            Value::Double(double) => write!(f, "{double:?}"),
            Value::Bool(bool) => write!(f, "{bool}"),
            Value::String(string) => write_quoted(f, string),
            Value::Null => write_quoted(f, "NULL"),
            Value::Other(description) => f.write_str(description),
            Value::List(items) => {
                f.write_char('[')?;
                for (index, item) in items.iter().enumerate() {
                    if index > 0 {
                        f.write_str(if f.alternate() { "," } else { ", " })?;
                    }
                    item.fmt(f)?;
                }
                f.write_char(']')
            }
        }
    }
}

/// A path of indices as `[1][0]`.
pub fn subscripts(path: &[usize]) -> String {
    path.iter().map(|index| format!("[{index}]")).collect()
}

fn write_quoted(f: &mut fmt::Formatter<'_>, string: &str) -> fmt::Result {
    f.write_char('"')?;
    for character in string.chars() {
        match character {
            '"' => f.write_str("\\\"")?,
            '\\' => f.write_str("\\\\")?,
            '\n' => f.write_str("\\n")?,
            '\r' => f.write_str("\\r")?,
            '\t' => f.write_str("\\t")?,
            control if control.is_control() => write!(f, "\\u{:04x}", u32::from(control))?,
            plain => f.write_char(plain)?,
        }
    }
    f.write_char('"')
}

impl Value {
    /// At most `limit` characters of the value, and then its length.
    pub fn preview(&self, limit: usize) -> String {
        self.clip(format_args!("{self}"), limit, None)
    }

    /// The number of elements or characters.
    pub fn length(&self) -> Option<usize> {
        match self {
            Value::List(items) => Some(items.len()),
            Value::String(string) => Some(string.chars().count()),
            _ => None,
        }
    }

    /// `cut_from` is the length of the value that this one is the start of.
    pub(super) fn clip(
        &self,
        whole: fmt::Arguments<'_>,
        limit: usize,
        cut_from: Option<usize>,
    ) -> String {
        let mut clipped = Clipped { text: String::new(), room: limit };
        match (clipped.write_fmt(whole), cut_from.or_else(|| self.length())) {
            (Ok(()), _) if cut_from.is_none() => clipped.text,
            (_, Some(length)) => format!("{}… (length {length})", clipped.text),
            (_, None) => format!("{}…", clipped.text),
        }
    }
}

/// Fails once it is full, so that a million elements are never formatted.
struct Clipped {
    text: String,
    room: usize,
}

impl Write for Clipped {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        for character in text.chars() {
            self.room = self.room.checked_sub(1).ok_or(fmt::Error)?;
            self.text.push(character);
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_value_is_cut_and_gives_its_length() {
        let long = Value::List((0..1000).map(Value::Int).collect());
        assert_eq!(long.preview(8), "[0, 1, 2… (length 1000)");
        assert_eq!(
            crate::value::Excerpt::bounded(&long).compact_preview(8),
            "[0,1,2,3… (length 1000)"
        );
        assert_eq!(Value::String("가\"\n".into()).preview(8), r#""가\"\n""#);
    }
}
