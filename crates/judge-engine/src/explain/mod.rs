//! Turns a trial into a case's report, while its whole values are still at hand.

mod difference;
mod hints;

use std::sync::Arc;

use judge_model::Verdict;
use judge_model::finding::Hint;
use judge_model::problem::{Group, Problem, Role};
use judge_model::report::{CaseReport, QueryReport};
use judge_model::value::{Excerpt, Value};
use judge_run::Outcome;

use crate::trial::Trial;

/// As a first accuracy case that is worth nothing.
pub fn case(problem: &Problem, trial: Trial, keeps_whole_values: bool) -> CaseReport {
    let mut hints = hints::for_trial(problem, &trial);
    // Where several answers are right, how one differs from the reference's says nothing.
    let has_one_answer = !problem.programs.has(Role::Checker);
    hints.retain(|hint| {
        has_one_answer
            || !matches!(
                hint,
                Hint::Overflow | Hint::LostFraction | Hint::OnlyWhiteSpace | Hint::OnlyUnicodeForm
            )
    });
    let Trial { example, limits, call, verdict } = trial;
    let query = problem.signature.query.as_ref();
    let held = |value: &Value| match keeps_whole_values {
        true => Excerpt::whole(Arc::new(value.clone())),
        false if query.is_some() => Excerpt::first_rows(value),
        false => Excerpt::bounded(value),
    };
    let names = problem.signature.params.iter().map(|param| param.name.clone());
    let wrong_value = call.value().filter(|_| verdict == Verdict::WrongAnswer && has_one_answer);
    CaseReport {
        group: Group::Accuracy,
        number: 1,
        points: 0.0,
        limits,
        recipe: None,
        input: names.zip(example.input.iter().map(held)).collect(),
        stdin: problem.signature.stdin.as_ref().map(|stdin| held(&stdin.shown(&example.input))),
        query: query.map(|task| QueryReport {
            task: task.clone(),
            headings: call.headings.clone(),
            difference: wrong_value
                .map(|rows| task.difference(&example.expected, rows, &call.headings)),
        }),
        expected: held(&example.expected),
        verdict,
        actual: call.value().map(|value| held(value)),
        time: call.time(),
        crash: if let Outcome::Crashed(crash) = call.outcome { Some(crash) } else { None },
        difference: wrong_value.and_then(|actual| match (&*example.expected, &**actual) {
            _ if query.is_some() => None,
            (Value::String(expected), Value::String(actual)) if problem.signature.is_program() => {
                difference::in_output(expected, actual)
            }
            (expected, actual) => difference::find(&problem.comparison, expected, actual),
        }),
        hints,
        fault: call.fault,
        caveat: None,
        memory_bytes: call.memory_bytes,
        stdout: call.stdout,
        stderr: call.stderr,
    }
}
