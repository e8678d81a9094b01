//! The types of a signature, and the many ways in which people spell them.

use std::fmt;
use std::str::FromStr;

use super::{Cause, Mismatch, Value};
use crate::{Message, message};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scalar {
    Int,
    Long,
    Double,
    Bool,
    String,
}

/// A scalar inside `depth` levels of arrays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Type {
    pub scalar: Scalar,
    pub depth: usize,
}

impl Type {
    pub const MAX_DEPTH: usize = 3;

    pub const fn scalar(scalar: Scalar) -> Type {
        Type { scalar, depth: 0 }
    }

    /// The type of an array's elements; `None` for a scalar.
    pub fn element(self) -> Option<Type> {
        Some(Type { depth: self.depth.checked_sub(1)?, ..self })
    }

    /// How many lengths describe a value: one for each array level, and one for a string.
    pub fn levels(self) -> usize {
        self.depth + usize::from(self.scalar == Scalar::String)
    }

    /// Checks `value` against this type and gives it the type's own form, so `5` becomes `5.0`.
    pub fn admit(self, value: Value) -> Result<Value, Mismatch> {
        let refuse = |cause: Cause| Err(cause.into());
        match (self.element(), value) {
            (Some(element), Value::List(items)) if element.holds_integers(&items) => {
                Ok(Value::List(items))
            }
            (Some(element), Value::List(items)) => {
                let admit_item =
                    |(index, item)| element.admit(item).map_err(|mismatch| mismatch.under(index));
                items
                    .into_iter()
                    .enumerate()
                    .map(admit_item)
                    .collect::<Result<_, _>>()
                    .map(Value::List)
            }
            (None, value) if self.scalar.holds_kind_of(&value) => match (self.scalar, value) {
                (Scalar::Int, Value::Int(int)) if i32::try_from(int).is_err() => {
                    refuse(Cause::BeyondInt(int))
                }
                (Scalar::Double, Value::Int(int)) => Ok(Value::Double(int as f64)),
                (_, Value::Double(double)) if !double.is_finite() => {
                    refuse(Cause::NotFinite(double))
                }
                (_, value) => Ok(value),
            },
            (_, value) => refuse(Cause::WrongType { expected: self, found: value.preview(40) }),
        }
    }

    /// Spares the commonest long list from being rebuilt.
    fn holds_integers(self, items: &[Value]) -> bool {
        let range = match (self.depth, self.scalar) {
            (0, Scalar::Int) => i32::MIN.into()..=i32::MAX.into(),
            (0, Scalar::Long) => i64::MIN..=i64::MAX,
            _ => return false,
        };
        items.iter().all(|item| matches!(item, Value::Int(int) if range.contains(int)))
    }

    /// Like [`Type::admit`], for what a program returned, where `12.0` is a fine `int`.
    pub fn admit_result(self, value: Value) -> Result<Value, Mismatch> {
        fn to_integers(value: Value) -> Value {
            match value {
                Value::List(items) => Value::List(items.into_iter().map(to_integers).collect()),
                value => value.as_integer().map_or(value, Value::Int),
            }
        }
        match self.scalar {
            Scalar::Int | Scalar::Long => self.admit(to_integers(value)),
            _ => self.admit(value),
        }
    }
}

impl Scalar {
    pub fn is_number(self) -> bool {
        matches!(self, Scalar::Int | Scalar::Long | Scalar::Double)
    }

    fn holds_kind_of(self, value: &Value) -> bool {
        match value {
            Value::Int(_) => self.is_number(),
            Value::Double(_) => self == Scalar::Double,
            Value::Bool(_) => self == Scalar::Bool,
            Value::String(_) => self == Scalar::String,
            Value::List(_) | Value::Null | Value::Other(_) => false,
        }
    }

    fn from_spelling(name: &str) -> Option<Scalar> {
        Some(match name {
            "int" | "integer" | "i32" | "int32" => Scalar::Int,
            "long" | "longlong" | "i64" | "int64" | "int64_t" => Scalar::Long,
            "double" | "float" | "f64" | "float64" => Scalar::Double,
            "bool" | "boolean" => Scalar::Bool,
            "string" | "str" | "char*" | "constchar*" => Scalar::String,
            _ => return None,
        })
    }
}

/// The element of an array type in any language's spelling, lower case and without spaces.
fn element_spelling(name: &str) -> Option<&str> {
    let generic = |(open, close)| {
        let (container, element) = name.strip_suffix(close)?.split_once(open)?;
        ["vector", "vec", "list", "arraylist", "array"].contains(&container).then_some(element)
    };
    (name.strip_suffix("[]"))
        .or_else(|| name.strip_prefix("[]"))
        .or_else(|| name.strip_suffix("array"))
        .or_else(|| [('<', '>'), ('[', ']')].into_iter().find_map(generic))
}

impl FromStr for Type {
    type Err = Message;

    fn from_str(text: &str) -> Result<Type, Message> {
        let spelling = text.to_lowercase().replace(char::is_whitespace, "").replace("std::", "");
        let (mut name, mut depth) = (spelling.as_str(), 0);
        while let Some(element) = element_spelling(name) {
            (name, depth) = (element, depth + 1);
            if depth > Type::MAX_DEPTH {
                return Err(message!(
                    "`{text}` 타입: 배열은 {most}차원까지만 쓸 수 있습니다",
                    "type `{text}` has more than {most} array levels",
                    most = Type::MAX_DEPTH
                ));
            }
        }
        match Scalar::from_spelling(name) {
            Some(scalar) => Ok(Type { scalar, depth }),
            None => Err(message!(
                "`{text}` 타입은 없습니다. int, long, double, bool, string 중 하나에 `[]`를 세 개까지 붙여 쓰세요",
                "unknown type `{text}`; use int, long, double, bool or string, with up to three `[]`"
            )),
        }
    }
}

impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let scalar = match self.scalar {
            Scalar::Int => "int",
            Scalar::Long => "long",
            Scalar::Double => "double",
            Scalar::Bool => "bool",
            Scalar::String => "string",
        };
        write!(f, "{scalar}{}", "[]".repeat(self.depth))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::value::literal::parse;

    #[test]
    fn each_language_spells_types_its_own_way() {
        for (spelling, canonical) in [
            ("INT", "int"),
            ("String[]", "string[]"),
            ("boolean", "bool"),
            ("long long", "long"),
            ("std::vector<vector<long long> >", "long[][]"),
            ("List<Integer>", "int[]"),
            ("Array<IntArray>", "int[][]"),
            ("[][]float64", "double[][]"),
            ("list[list[str]]", "string[][]"),
            ("Vec<i64>", "long[]"),
            ("const char* []", "string[]"),
        ] {
            assert_eq!(spelling.parse::<Type>().unwrap().to_string(), canonical);
        }
        for spelling in ["", "array", "int[][][][]", "Map<int>", "int[3]", "number"] {
            assert!(spelling.parse::<Type>().is_err(), "{spelling}");
        }
    }

    #[test]
    fn a_mismatch_points_at_the_element() {
        let matrix: Type = "int[][]".parse().unwrap();
        let mismatch = matrix.admit(parse("[[1], [2, 2147483648]]").unwrap()).unwrap_err();
        assert_eq!(mismatch.path, [1, 1]);
        assert_eq!(mismatch.cause, Cause::BeyondInt(1 << 31));
    }

    #[test]
    fn only_results_may_give_a_whole_double_for_an_int() {
        let int = Type::scalar(Scalar::Int);
        assert!(int.admit(Value::Double(12.0)).is_err());
        assert_eq!(int.admit_result(Value::Double(12.0)), Ok(Value::Int(12)));
        assert_eq!(Type::scalar(Scalar::Double).admit(Value::Int(5)), Ok(Value::Double(5.0)));
    }
}
