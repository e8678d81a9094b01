//! Reads an input as the site prints it: `[1, 2], 3`.

use super::Signature;
use crate::value::{Value, literal};
use crate::{Message, message};

impl Signature {
    /// An argument may follow its name, as in a report's `a = 1`. A tab, which a copied table row
    /// has, does for a comma.
    pub fn parse_arguments(&self, text: &str) -> Result<Vec<Value>, Message> {
        if let Some(stdin) = &self.stdin {
            return stdin.read(text, &self.params);
        }
        let at = |rest: &str, cause: Message| {
            let column = text[..text.len() - rest.len()].chars().count() + 1;
            message!("{column}번째 글자: {cause}", "character {column}: {cause}", cause)
        };
        let (mut values, mut rest) = (Vec::new(), text.trim_start());
        while !rest.is_empty() {
            let name = self.params.get(values.len()).map(|param| param.name.as_str());
            rest = name.and_then(|name| after_name(rest, name)).unwrap_or(rest);
            let (value, length) = literal::parse_typed(rest).map_err(|error| {
                let rest = &rest[error.offset..];
                at(rest, misspelling(rest).unwrap_or(error.cause))
            })?;
            values.push(value);
            let (gap, next) = (&rest[length..], rest[length..].trim_start());
            rest = match next.strip_prefix(',') {
                Some(next) => next.trim_start(),
                None if next.is_empty() || gap[..gap.len() - next.len()].contains('\t') => next,
                None => return Err(at(next, message!("쉼표가 와야 합니다", "expected a comma"))),
            };
        }
        let (count, found) = (self.params.len(), values.len());
        if found != count {
            return Err(message!(
                "`solution{self}`의 인자는 {count}개인데 {found}개를 주었습니다",
                "`solution{self}` takes {count} argument(s), not {found}"
            ));
        }
        values.into_iter().enumerate().map(|(index, it)| self.admit_argument(index, it)).collect()
    }
}

fn after_name<'a>(text: &'a str, name: &str) -> Option<&'a str> {
    text.strip_prefix(name)?.trim_start().strip_prefix('=')
}

/// What was meant by `rest`, which is no value.
fn misspelling(rest: &str) -> Option<Message> {
    if rest.starts_with("True") || rest.starts_with("False") {
        return Some(message!(
            "true와 false는 소문자로 쓰세요",
            "write true and false in lower case"
        ));
    }
    rest.starts_with(|first: char| first.is_alphabetic() || "‘“".contains(first)).then(|| {
        match cfg!(windows) {
            // Its shells drop double quotes on the way here.
            true => message!(
                "문자열은 작은따옴표(')로 감싸세요",
                "a string goes between single quotes (')"
            ),
            false => message!(
                "문자열은 큰따옴표(\")로 감싸세요",
                "a string goes between double quotes (\")"
            ),
        }
    })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use crate::problem::{Param, Signature};
    use crate::value::Type;
    use crate::value::strategies::{seeded, typed_value};

    fn taking(a: Type, b: Type) -> Signature {
        Signature::function(vec![Param::unbounded("a", a), Param::unbounded("b", b)], a)
    }

    #[test]
    fn a_string_may_be_in_single_quotes() {
        let signature = taking("string[]".parse().unwrap(), "string".parse().unwrap());
        let read = signature.parse_arguments(r#"['a"', "b'"], 'c\''"#);
        assert_eq!(read, Ok(signature.parse_arguments(r#"["a\"", "b'"], "c'""#).unwrap()));
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn reads_back_what_is_printed((a_type, a) in typed_value(), (b_type, b) in typed_value()) {
            for text in [format!("{a}, {b}"), format!(" {a:#}\t{b:#}\r\n"), format!("a = {a}, b={b}")] {
                let read = taking(a_type, b_type).parse_arguments(&text);
                prop_assert_eq!(read, Ok(vec![a.clone(), b.clone()]));
            }
        }

        #[test]
        fn what_it_takes_fits_the_signature(text in r#"([\[\]",=\\ \t1ab가'-]|\[1\],|"가"){0,12}"#) {
            let signature = taking("int[]".parse().unwrap(), "string".parse().unwrap());
            if let Ok(input) = signature.parse_arguments(&text) {
                prop_assert!(signature.admit(crate::value::Value::List(input)).is_ok());
            }
        }
    }
}
