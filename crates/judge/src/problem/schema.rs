//! problem.toml, format 1, exactly as written. `load` gives it meaning.

use std::collections::BTreeMap;
use std::fmt;

use serde::Deserialize;
use serde::de::{Deserializer, IgnoredAny, MapAccess, SeqAccess, Visitor};
use toml::Spanned;

use super::{Group, Recipe};
use crate::value::Value;

pub const FORMAT: i64 = 1;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct File {
    #[serde(rename = "format")]
    _format: Option<IgnoredAny>,
    pub title: String,
    pub lesson: Option<u32>,
    pub signature: Signature,
    #[serde(default)]
    pub limits: Limits,
    #[serde(default)]
    pub answer: Answer,
    #[serde(default)]
    pub groups: BTreeMap<Group, GroupRules>,
    #[serde(default)]
    pub programs: Programs,
    #[serde(default)]
    pub cases: Vec<Spanned<Case>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a table with `params` and `returns`")]
pub struct Signature {
    pub params: Vec<Param>,
    pub returns: Spanned<String>,
    pub bounds_suffice: Option<bool>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a table with `name` and `type`")]
pub struct Param {
    pub name: Spanned<String>,
    #[serde(rename = "type")]
    pub ty: Spanned<String>,
    pub min: Option<Spanned<Value>>,
    pub max: Option<Spanned<Value>>,
    pub len: Option<Spanned<Value>>,
    pub alphabet: Option<Spanned<String>>,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a table of limits")]
pub struct Limits {
    pub time_ms: Option<Spanned<i64>>,
    pub memory_mb: Option<Spanned<i64>>,
    pub output_mb: Option<Spanned<i64>>,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a table with `tolerance` or `any_order`")]
pub struct Answer {
    pub tolerance: Option<Spanned<f64>>,
    pub any_order: Option<Spanned<bool>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a table with `score` or `time_ms`")]
pub struct GroupRules {
    pub score: Option<Spanned<f64>>,
    pub time_ms: Option<Spanned<i64>>,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a table of file names")]
pub struct Programs {
    pub reference: Option<Spanned<String>>,
    pub generator: Option<Spanned<String>>,
    pub validator: Option<Spanned<String>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a table with `input` and `expected`")]
pub struct Case {
    pub input: Option<BTreeMap<String, Spanned<Value>>>,
    pub expected: Option<Spanned<Value>>,
    pub generate: Option<Recipe>,
    #[serde(default)]
    pub sample: bool,
    #[serde(default)]
    pub group: Group,
    pub weight: Option<Spanned<f64>>,
}

/// Takes anything, so that the signature can say what is wrong with it.
impl<'de> Deserialize<'de> for Value {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Value, D::Error> {
        deserializer.deserialize_any(AnyValue)
    }
}

struct AnyValue;

impl<'de> Visitor<'de> for AnyValue {
    type Value = Value;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a boolean, a string, an array or a number of at most 64 bits")
    }

    fn visit_bool<E>(self, bool: bool) -> Result<Value, E> {
        Ok(Value::Bool(bool))
    }

    fn visit_i64<E>(self, int: i64) -> Result<Value, E> {
        Ok(Value::Int(int))
    }

    fn visit_f64<E>(self, double: f64) -> Result<Value, E> {
        Ok(Value::Double(double))
    }

    fn visit_str<E>(self, string: &str) -> Result<Value, E> {
        Ok(Value::String(string.to_owned()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Value, A::Error> {
        std::iter::from_fn(|| items.next_element().transpose())
            .collect::<Result<_, _>>()
            .map(Value::List)
    }

    fn visit_map<A: MapAccess<'de>>(self, _: A) -> Result<Value, A::Error> {
        Ok(Value::Other("a table or a date".to_owned()))
    }
}
