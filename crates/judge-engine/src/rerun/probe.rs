//! One chosen input, with what is known of its answer.

use std::sync::Arc;

use judge_model::finding::Caveat;
use judge_model::problem::{Case, Origin, OwnCase, Role};
use judge_model::value::{Excerpt, Value};

use crate::error::{Error, Result};
use crate::store;
use crate::toolkit::Toolkit;

#[derive(Clone, Copy)]
pub enum Choice<'a> {
    /// One of the problem's.
    Case(&'a Case),
    Own(&'a OwnCase),
}

pub struct Probe {
    pub input: Vec<Value>,
    pub expected: Option<Arc<Value>>,
    pub caveat: Option<Caveat>,
}

impl Probe {
    pub(super) fn of(toolkit: &Toolkit<'_>, choice: Choice<'_>) -> Result<Probe> {
        let (input, answer) = match choice {
            Choice::Case(case) => {
                let example = store::example(toolkit, case)?;
                (example.input.clone(), (Some(example.expected.clone()), None))
            }
            Choice::Own(case) => match answer(toolkit, case) {
                Err(Error::Program(_)) => (case.input.clone(), (None, Some(Caveat::Unanswered))),
                answer => (case.input.clone(), answer?),
            },
        };
        let (expected, caveat) = answer;
        Ok(Probe { input, expected, caveat })
    }
}

fn answer(
    toolkit: &Toolkit<'_>,
    OwnCase { input, expected: saved }: &OwnCase,
) -> Result<(Option<Arc<Value>>, Option<Caveat>)> {
    let (problem, unknown) = (toolkit.problem, |caveat| Ok((None, Some(caveat))));
    // A written case is valid by its author's word, whatever the bounds say.
    let written = problem.written().find(|example| example.input == *input);
    let answer = match written {
        Some(example) => example.expected.clone(),
        None => {
            if let Err(broken) = problem.signature.check_bounds(input) {
                return unknown(Caveat::OutOfBounds(broken));
            }
            if !toolkit.is_valid(input)? {
                return unknown(Caveat::Invalid);
            }
            match (problem.programs.has(Role::Reference), saved) {
                (true, _) => Arc::new(toolkit.answer(input)?),
                (false, Some(saved)) => return Ok((Some(Arc::new(saved.clone())), None)),
                (false, None) => return unknown(Caveat::NoReference),
            }
        }
    };
    match saved {
        Some(saved) if !toolkit.accepts(input, &answer, saved)? => {
            let saved = Excerpt::bounded(saved);
            match problem.origin {
                Origin::BuiltIn => Ok((Some(answer), Some(Caveat::Corrected { saved }))),
                _ => unknown(Caveat::Disputed { saved, reference: Excerpt::bounded(&answer) }),
            }
        }
        _ => Ok((Some(answer), None)),
    }
}
