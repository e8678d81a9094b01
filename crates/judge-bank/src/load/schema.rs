//! problem.toml, format 1, exactly as written. `load` gives it meaning.

use std::collections::BTreeMap;
use std::num::NonZeroU32;

use judge_model::problem::Group;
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
    pub level: Option<Spanned<u8>>,
    #[serde(default)]
    pub topics: Vec<Spanned<String>>,
    pub digest: Option<String>,
    pub signature: Option<Spanned<Signature>>,
    pub query: Option<Spanned<super::query::GivenQuery>>,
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
    pub returns: Option<Spanned<String>>,
    pub stdin: Option<Spanned<String>>,
    pub bounds_suffice: Option<bool>,
    pub bounds_confirmed: Option<bool>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a table with `name` and `type`")]
pub struct Param {
    pub name: Spanned<String>,
    /// Only a column has none.
    #[serde(rename = "type")]
    pub ty: Option<Spanned<String>>,
    pub min: Option<Spanned<Value>>,
    pub max: Option<Spanned<Value>>,
    pub len: Option<Spanned<Value>>,
    pub alphabet: Option<Spanned<String>>,
    pub one_of: Option<Spanned<Vec<Value>>>,
    pub drawn_from: Option<Spanned<String>>,
    pub distinct: Option<Spanned<bool>>,
    pub sorted: Option<Spanned<bool>>,
    pub permutation: Option<Spanned<bool>>,
    pub permutation_of: Option<Spanned<String>>,
    pub rectangular: Option<Spanned<bool>>,
    pub square: Option<Spanned<bool>>,
    pub columns: Option<Spanned<Vec<Param>>>,
    pub graph: Option<Spanned<Graph>>,
    pub tree: Option<Spanned<Graph>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a table with `nodes`")]
pub struct Graph {
    pub nodes: Value,
    #[serde(default)]
    pub connected: bool,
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
    pub checker: Option<Spanned<String>>,
    pub linked: Option<Spanned<bool>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a table with `input` and `expected`")]
pub struct Case {
    pub input: Option<BTreeMap<String, Spanned<Value>>>,
    pub expected: Option<Spanned<Value>>,
    pub generate: Option<Recipe>,
    pub draw: Option<Recipe>,
    pub edges: Option<Value>,
    #[serde(default)]
    pub sample: bool,
    #[serde(default)]
    pub group: Group,
    pub weight: Option<Spanned<f64>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a table with `seed` and `size`")]
pub struct Recipe {
    pub seed: i64,
    pub size: NonZeroU32,
    #[serde(default)]
    pub shape: String,
    pub count: Option<NonZeroU32>,
}
