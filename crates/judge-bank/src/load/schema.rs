//! problem.toml, format 1, exactly as written. `load` gives it meaning.

use std::collections::BTreeMap;

use judge_model::problem::{Group, Recipe};
use judge_model::value::Value;
use serde::Deserialize;
use serde::de::IgnoredAny;
use toml::Spanned;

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
    /// Only a stand-in: the cases are parsed one at a time.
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
