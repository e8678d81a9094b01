//! Generated cases: made on first use, and then read from the cache.

use std::fs;
use std::sync::Arc;

use judge_bank::Folder;
use judge_model::problem::{Case, CaseData, Example, Maker, Problem, Recipe};
use judge_model::value::{Value, literal};
use judge_run::cache::{Entry, Key};

use crate::error::{Error, Result};
use crate::linked;
use crate::toolkit::Toolkit;

const CASE_FILE: &str = "case.json";

/// Puts a generated case in the cache. `on_generating` is told before the slow work, if any.
pub fn prepare(
    toolkit: &Toolkit<'_>,
    recipe: &Recipe,
    on_generating: &mut dyn FnMut(),
) -> Result<Entry> {
    toolkit.runner.cache()?.get_or_fill(&key(toolkit.problem, recipe)?, |folder| {
        on_generating();
        let Example { input, expected } = toolkit.own_example(recipe)?;
        let file = folder.join(CASE_FILE);
        (fs::write(&file, format!("{:#}\n{expected:#}", Value::List(input))))
            .map_err(|cause| Error::from(judge_run::Error::Unwritable { file, cause }))
    })
}

/// A case's input and answer.
pub fn example(toolkit: &Toolkit<'_>, case: &Case) -> Result<Arc<Example>> {
    let entry = match &case.data {
        CaseData::Written(example) => return Ok(example.clone()),
        CaseData::Generated(recipe) => prepare(toolkit, recipe, &mut || {})?,
    };
    let file = entry.path.join(CASE_FILE);
    let read = || {
        let text = fs::read_to_string(&file).ok()?;
        let (input, expected) = text.split_once('\n')?;
        let Value::List(input) = literal::parse(input).ok()? else { return None };
        let (signature, expected) = (&toolkit.problem.signature, literal::parse(expected).ok()?);
        Some(match &signature.query {
            // Text has no NULL of its own.
            Some(query) => Example {
                input: signature.admit(Value::List(input)).ok()?,
                expected: query.visible(&expected).into(),
            },
            None => Example { input, expected: expected.into() },
        })
    };
    read().map(Arc::new).ok_or(Error::DamagedCase(file))
}

fn key(problem: &Problem, recipe: &Recipe) -> Result<Key> {
    let mut parts = vec![format!("{recipe:?} {:?}", problem.signature)];
    for name in problem.programs.names() {
        parts.extend([name.to_owned(), Folder::of(problem).read(name)?]);
    }
    if recipe.maker == Maker::Bounds || problem.programs.are_linked() {
        parts.push(linked::build_stamp()?);
    }
    Ok(Key::of(parts))
}
