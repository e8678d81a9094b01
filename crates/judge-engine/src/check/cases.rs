//! Cases keep the rules, agree with the reference and match their digest.

use judge_model::problem::{CaseData, Example, Role};
use judge_model::value::Value;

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
    let must_pin = problem.programs.are_linked() && problem.recipes().next().is_some();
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
    Ok(toolkit.contradiction(example)?.map(|answer| FaultKind::Contradicted {
        expected: example.expected.preview(80),
        reference: answer.preview(80),
    }))
}
