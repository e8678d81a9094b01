//! Decides whether a result is the expected answer: by value, not by declared type.

use std::borrow::Cow;
use std::cmp::Ordering;

use super::Value;

/// A problem's rule for matching answers.
#[derive(Clone, Copy, Debug)]
pub struct Comparison {
    /// For doubles; absolute or relative.
    pub tolerance: f64,
    /// Whether the outermost list may come in any order.
    pub any_order: bool,
}

impl Default for Comparison {
    fn default() -> Self {
        Comparison { tolerance: 1e-6, any_order: false }
    }
}

impl Comparison {
    pub fn matches(&self, expected: &Value, actual: &Value) -> bool {
        self.difference(&self.arrange(expected), &self.arrange(actual)).is_none()
    }

    /// The value in the order in which it is compared.
    pub fn arrange<'a>(&self, value: &'a Value) -> Cow<'a, Value> {
        match value {
            Value::List(items) if self.any_order => {
                let mut sorted = items.clone();
                sorted.sort_by(Value::total_cmp);
                Cow::Owned(Value::List(sorted))
            }
            value => Cow::Borrowed(value),
        }
    }

    /// The first place where two [arranged](Self::arrange) values part: indices from the outside
    /// in, of which the last can be a character's. It is empty for unequal scalars.
    pub fn difference(&self, expected: &Value, actual: &Value) -> Option<Vec<usize>> {
        let is_equal = match (expected, actual) {
            (Value::List(expected), Value::List(actual)) => {
                return self.list_difference(expected, actual);
            }
            (Value::String(expected), Value::String(actual)) if expected != actual => {
                let common =
                    expected.chars().zip(actual.chars()).take_while(|(a, b)| a == b).count();
                return Some(vec![common]);
            }
            (Value::Int(expected), actual) => actual.as_integer() == Some(*expected),
            (Value::Double(expected), actual) => actual.as_double().is_some_and(|actual| {
                (actual - expected).abs() <= self.tolerance * expected.abs().max(1.0)
            }),
            (Value::Other(_), _) => false,
            (expected, actual) => expected == actual,
        };
        (!is_equal).then(Vec::new)
    }

    fn list_difference(&self, expected: &[Value], actual: &[Value]) -> Option<Vec<usize>> {
        for (index, (expected, actual)) in expected.iter().zip(actual).enumerate() {
            if let Some(mut path) = self.difference(expected, actual) {
                path.insert(0, index);
                return Some(path);
            }
        }
        (expected.len() != actual.len()).then(|| vec![expected.len().min(actual.len())])
    }
}

impl Value {
    /// A total order in which `12` and `12.0` are equal.
    pub fn total_cmp(&self, other: &Value) -> Ordering {
        let rank = |value: &Value| match value {
            Value::Int(_) | Value::Double(_) => 0,
            Value::Bool(_) => 1,
            Value::String(_) => 2,
            Value::List(_) => 3,
            Value::Null | Value::Other(_) => 4,
        };
        match (self, other) {
            (Value::Int(a), Value::Int(b)) => a.cmp(b),
            (Value::Bool(a), Value::Bool(b)) => a.cmp(b),
            (Value::String(a), Value::String(b)) => a.cmp(b),
            (Value::List(a), Value::List(b)) => {
                let first_unequal =
                    a.iter().zip(b).map(|(a, b)| a.total_cmp(b)).find(|order| order.is_ne());
                first_unequal.unwrap_or(a.len().cmp(&b.len()))
            }
            (a, b) => match (a.as_double(), b.as_double()) {
                // Adding zero turns -0.0 into 0.0; the integers part longs that round to one double.
                (Some(x), Some(y)) => {
                    (x + 0.0).total_cmp(&(y + 0.0)).then(a.as_integer().cmp(&b.as_integer()))
                }
                _ => rank(a).cmp(&rank(b)),
            },
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::value::literal::parse;
    use crate::value::strategies::{seeded, typed_value};

    #[test]
    fn values_match_or_part_at_a_path() {
        let table: [(&str, &str, Option<&[usize]>); 13] = [
            ("12", "12.0", None),
            ("12.0", "12", None),
            ("0.5", "0.5000009", None),
            ("1e9", "1000000900", None),
            ("0.5", "0.500002", Some(&[])),
            ("12", "12.0000001", Some(&[])),
            ("9007199254740993", "9007199254740992.0", Some(&[])),
            ("1", "true", Some(&[])),
            ("1", "\"1\"", Some(&[])),
            ("0.5", "NaN", Some(&[])),
            ("[1, 2, 3]", "[1, 2]", Some(&[2])),
            ("[[1], [2]]", "[[1], [2, 3]]", Some(&[1, 1])),
            (r#"["가나다"]"#, r#"["가나라"]"#, Some(&[0, 2])),
        ];
        for (expected, actual, path) in table {
            let found = Comparison::default()
                .difference(&parse(expected).unwrap(), &parse(actual).unwrap());
            assert_eq!(found.as_deref(), path, "{expected} against {actual}");
        }
    }

    #[test]
    fn any_order_counts_repeats_and_keeps_inner_order() {
        let any_order = Comparison { any_order: true, ..Comparison::default() };
        let matches = |a, b| any_order.matches(&parse(a).unwrap(), &parse(b).unwrap());
        assert!(matches("[1, 2, 2]", "[2.0, 1, 2]"));
        assert!(!matches("[1, 2, 2]", "[1, 1, 2]"));
        assert!(!matches("[[1, 2]]", "[[2, 1]]"));
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn a_reversed_list_matches_in_any_order((_, value) in typed_value()) {
            let reversed = value.as_list().map_or(value.clone(), |items| Value::List(items.iter().rev().cloned().collect()));
            let any_order = Comparison { any_order: true, ..Comparison::default() };
            prop_assert!(any_order.matches(&value, &reversed));
        }
    }
}
