//! What a built-in problem must have besides being sound.

use judge_bank::{Folder, STATEMENTS};
use judge_model::problem::RIGHT_SOLUTIONS;

use super::{FaultKind, Faults, Standard};
use crate::error::Result;

pub(super) fn check(faults: &mut Faults<'_>) -> Result<()> {
    let (problem, folder) = (faults.problem, Folder::of(faults.problem));
    if !problem.is_for_the_bank() {
        return Ok(());
    }
    for name in STATEMENTS {
        if folder.statement(&[name])?.is_none_or(|statement| statement.hint.is_none()) {
            faults.add(name, FaultKind::Substandard(Standard::StatementWithHint));
        }
    }
    let (right, wrong): (Vec<_>, Vec<_>) =
        folder.solutions().into_iter().partition(|name| name.starts_with(RIGHT_SOLUTIONS));
    let count = problem.cases.len();
    let is_well_tried = (10..=30).contains(&count) && problem.samples().len() < count;
    let extension = if problem.signature.query.is_some() { ".sql" } else { ".py" };
    for (standard, is_met) in [
        (Standard::LevelAndTopics, problem.level.is_some() && !problem.topics.is_empty()),
        (Standard::CaseCount, is_well_tried || problem.signature.params.is_empty()),
        (Standard::WorkedSolution, right.iter().any(|name| name.ends_with(extension))),
        (Standard::ClassicMistake, !wrong.is_empty() || problem.level == Some(0)),
    ] {
        if !is_met {
            faults.add_to_problem_file(None, FaultKind::Substandard(standard));
        }
    }
    Ok(())
}
