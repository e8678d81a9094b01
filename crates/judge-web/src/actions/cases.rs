//! The user's own cases, in the file that `--save` keeps too.

use std::sync::Arc;

use axum::response::{Html, IntoResponse, Response};
use judge_engine::rerun::Choice;
use judge_model::finding::Caveat;
use judge_model::problem::{OwnCase, Param, Signature};
use judge_model::value::Value;
use judge_model::{Message, message};
use judge_report::caveats;
use serde::Deserialize;

use crate::task::Task;
use crate::trouble::Result;
use crate::views::own_cases;
use crate::visit::Visit;

#[derive(Deserialize)]
struct Case {
    input: String,
    /// Only where no reference knows it.
    #[serde(default)]
    expected: String,
}

pub fn add(visit: &Visit) -> Result<Response> {
    let (task, Case { input, expected }) = (Task::of(visit)?, visit.form()?);
    let signature = &task.problem.signature;
    let expected =
        (!expected.trim().is_empty()).then(|| answer(signature, &expected)).transpose()?;
    let case = OwnCase { input: signature.parse_arguments(&input)?, expected };
    // The reference runs.
    let _ticket = visit.app.runs.admit(None)?;
    let probe = visit.app.engine.probe(&task.problem, Choice::Own(&case))?;
    if let Some(caveat) = probe.caveat.filter(Caveat::excuses) {
        return Err(Message::verbatim(caveats::describe(&caveat, visit.locale)).into());
    }
    let case = OwnCase { input: probe.input, expected: probe.expected.map(Arc::unwrap_or_clone) };
    if !task.saved_cases(visit)?.add(&case)? {
        return Err(message!(
            "이미 내 케이스에 있는 입력입니다",
            "This input is among your cases already"
        )
        .into());
    }
    Ok(list(visit, &task))
}

/// By its input, since another program may have changed the order.
pub fn remove(visit: &Visit) -> Result<Response> {
    let (task, Case { input, .. }) = (Task::of(visit)?, visit.form()?);
    let cases = task.saved_cases(visit)?;
    let is_it = |case: &OwnCase| own_cases::key(case) == input;
    visit.app.desk.rewrite(&cases.file, || Ok(cases.text_without(is_it)?))?;
    Ok(list(visit, &task))
}

/// It is typed as the one argument of a function would be.
fn answer(signature: &Signature, text: &str) -> Result<Value> {
    if signature.is_program() {
        return Ok(signature.significant(Value::String(text.to_owned())));
    }
    let result = vec![Param::unbounded("result", signature.returns)];
    Ok(Signature::function(result, signature.returns).parse_arguments(text)?.remove(0))
}

fn list(visit: &Visit, task: &Task) -> Response {
    Html(own_cases::list(visit, task).into_string()).into_response()
}
