//! The values that travel between a problem and a solution, and their types.

mod compare;
mod display;
mod excerpt;
pub mod literal;
mod mismatch;
mod serde;
#[cfg(any(test, feature = "strategies"))]
pub mod strategies;
mod types;

pub use compare::Comparison;
pub use display::subscripts;
pub use excerpt::Excerpt;
pub use mismatch::{Cause, Mismatch};
pub use types::{Scalar, Type};

/// The [`Value::Other`] for what TOML has and no type holds.
pub const TABLE_OR_DATE: &str = "a table or a date";

/// 2^63, the first double beyond `i64`.
const I64_END: f64 = 9_223_372_036_854_775_808.0;

/// An argument, an expected answer, or whatever a solution returned.
#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Int(i64),
    Double(f64),
    Bool(bool),
    String(String),
    List(Vec<Value>),
    /// SQL's, which only a table holds. TOML has none, so as text it is `"NULL"`.
    Null,
    /// A description of a result that no problem can expect: `None`, a set, 10^5000.
    Other(String),
}

impl Value {
    /// The integer that this number is exactly, so `12.0` gives 12.
    pub fn as_integer(&self) -> Option<i64> {
        match *self {
            Value::Int(int) => Some(int),
            Value::Double(double)
                if double.fract() == 0.0 && (-I64_END..I64_END).contains(&double) =>
            {
                Some(double as i64)
            }
            _ => None,
        }
    }

    pub fn as_double(&self) -> Option<f64> {
        match *self {
            Value::Int(int) => Some(int as f64),
            Value::Double(double) => Some(double),
            _ => None,
        }
    }

    pub fn as_str(&self) -> Option<&str> {
        if let Value::String(string) = self { Some(string) } else { None }
    }

    /// The number that `text` spells. A whole one stays exact, even if it ends in `.00`.
    pub fn from_digits(text: &str) -> Option<Value> {
        let whole = text.trim_end_matches('0').strip_suffix('.').unwrap_or(text);
        whole.parse().map(Value::Int).or_else(|_| text.parse().map(Value::Double)).ok()
    }

    /// [`Value::Null`], if this spells it.
    pub fn as_null(&self) -> Option<Value> {
        match self {
            Value::String(text) if text != "NULL" => None,
            Value::Other(text) if text != "null" => None,
            Value::Null | Value::String(_) | Value::Other(_) => Some(Value::Null),
            _ => None,
        }
    }

    pub fn as_list(&self) -> Option<&[Value]> {
        match self {
            Value::List(items) => Some(items),
            _ => None,
        }
    }

    /// The element that a path of list indices leads to.
    pub fn at(&self, path: &[usize]) -> Option<&Value> {
        path.iter().try_fold(self, |value, &index| value.as_list()?.get(index))
    }

    /// Whether the lists at each level are all of one length.
    pub fn is_rectangular(&self) -> bool {
        let mut level: Vec<&[Value]> = self.as_list().into_iter().collect();
        while let Some(first) = level.first() {
            if level.iter().any(|list| list.len() != first.len()) {
                return false;
            }
            level = level.iter().flat_map(|list| list.iter().map_while(Value::as_list)).collect();
        }
        true
    }

    /// How many numbers, booleans and letters it holds.
    pub fn elements(&self) -> usize {
        match self {
            Value::List(items) => items.iter().map(Value::elements).sum(),
            other => other.length().unwrap_or(1),
        }
    }

    pub fn for_each_scalar<'a>(&'a self, visit: &mut impl FnMut(&'a Value)) {
        match self {
            Value::List(items) => items.iter().for_each(|item| item.for_each_scalar(visit)),
            scalar => visit(scalar),
        }
    }

    /// Whether `test` holds for this value or anything inside it.
    pub fn any(&self, test: &impl Fn(&Value) -> bool) -> bool {
        test(self) || self.as_list().is_some_and(|items| items.iter().any(|item| item.any(test)))
    }
}

impl From<i64> for Value {
    fn from(int: i64) -> Value {
        Value::Int(int)
    }
}
