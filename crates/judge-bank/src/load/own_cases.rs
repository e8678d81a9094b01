//! A file of saved cases: the `[[cases]]` of a problem file, without the problem.

use std::collections::BTreeMap;
use std::path::Path;

use judge_model::problem::{OwnCase, Problem};
use judge_model::value::Value;
use serde::Deserialize;
use serde::de::IgnoredAny;
use toml::Spanned;
use toml::de::Deserializer;

use super::cases::Loader;
use super::diagnostic::Fault;
use super::prescan::{Arrays, Document, prescan};
use crate::error::{Error, Result};
use crate::lines::Lines;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    #[serde(rename = "format")]
    _format: Option<IgnoredAny>,
    /// Only a stand-in: the cases are parsed one at a time.
    #[serde(rename = "cases", default)]
    _cases: Vec<Case>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a table with `input` and `expected`")]
struct Case {
    #[serde(default)]
    input: BTreeMap<String, Spanned<Value>>,
    expected: Option<Spanned<Value>>,
    /// A block from `stress` may have it.
    #[serde(rename = "sample")]
    _sample: Option<bool>,
}

/// `file` names the text in errors.
pub fn own_cases(text: &str, file: &Path, problem: &Problem) -> Result<Vec<OwnCase>> {
    let cases = prescan(text).and_then(|(document, arrays)| {
        interpret(text, &document, arrays, problem)
            .map_err(|fault| document.syntax_fault().unwrap_or(fault))
    });
    cases.map_err(|fault| Error::Malformed(fault.place(text, file).into()))
}

fn interpret(
    text: &str,
    document: &Document,
    arrays: Arrays,
    Problem { signature, limits, programs, .. }: &Problem,
) -> Result<Vec<OwnCase>, Fault> {
    let head = document.head()?;
    super::check_format(head.get_ref())?;
    File::deserialize(Deserializer::from(head))?;

    let (groups, lines) = (&BTreeMap::new(), Lines::of(text));
    let mut loader = Loader { signature, limits: *limits, programs, groups, arrays, lines };
    let load = |case: Result<Spanned<Case>, Fault>| {
        let case = case?;
        let (span, Case { input, expected, .. }) = (case.span(), case.into_inner());
        Ok(OwnCase {
            input: loader.input(input, span)?,
            expected: expected.map(|given| loader.expected(given)).transpose()?,
        })
    };
    document.cases().map(load).collect()
}
