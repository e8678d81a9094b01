//! Cases keep the rules, agree with the reference and match their digest.

use judge_model::problem::{CaseData, Example, Role};
use judge_model::value::{Comparison, Value};

use super::{FaultKind, Faults};
use crate::error::Result;
use crate::toolkit::Toolkit;

const DIGEST_DIGITS: usize = 16;

pub(super) fn check(toolkit: &Toolkit<'_>, faults: &mut Faults<'_>) -> Result<()> {
    let (problem, mut hasher) = (toolkit.problem, blake3::Hasher::new());
    for case in &problem.cases {
        let line = Some(case.line);
        let checked = match &case.data {
            CaseData::Written(example) => fault_of(toolkit, example),
            // Afresh, as a cached case would hide a generator that is not repeatable.
            CaseData::Generated(recipe) => {
                toolkit.example(recipe).map(|Example { input, expected }| {
                    // The server may order the rows that tie as it likes.
                    let any_order = problem.signature.query.is_some();
                    let expected =
                        Comparison { any_order, ..Comparison::default() }.arrange(&expected);
                    hasher.update(format!("{:#}\n{expected:#}\n", Value::List(input)).as_bytes());
                    None
                })
            }
        };
        // A broken program would fail on the other cases alike.
        let Some(fault) = faults.absorb(line, checked)? else { return Ok(()) };
        fault.into_iter().for_each(|kind| faults.add_to_problem_file(line, kind));
    }

    let digest = &hasher.finalize().to_hex()[..DIGEST_DIGITS];
    let must_pin = problem.is_for_the_bank() && problem.recipes().next().is_some();
    if problem.digest.as_deref().map_or(must_pin, |pinned| pinned != digest) {
        faults.add_to_problem_file(None, FaultKind::Digest(digest.to_owned()));
    }
    Ok(())
}

fn fault_of(toolkit: &Toolkit<'_>, example: &Example) -> Result<Option<FaultKind>> {
    if let Err(cause) = toolkit.problem.signature.check_bounds(&example.input) {
        return Ok(Some(FaultKind::OutOfBounds(cause)));
    } else if !toolkit.is_valid(&example.input)? {
        return Ok(Some(FaultKind::RefusedByValidator));
    } else if !toolkit.problem.programs.has(Role::Reference) {
        return Ok(None);
    }
    // A table is shown whole, to be pasted.
    let shown = if toolkit.problem.signature.query.is_some() { 2000 } else { 80 };
    Ok(toolkit.contradiction(example)?.map(|answer| FaultKind::Contradicted {
        expected: example.expected.preview(shown),
        reference: answer.preview(shown),
    }))
}
