//! The user's own cases, and the form that adds one.

use judge_model::problem::{OwnCase, Problem, Role, Table};
use judge_model::value::Value;
use judge_report::examples;
use maud::{Markup, html};

use super::{Tone, notice};
use crate::task::Task;
use crate::visit::Visit;

const SHOWN_CHARACTERS: usize = 300;

pub fn panel(visit: &Visit, task: &Task) -> Markup {
    let (signature, example) = (&task.problem.signature, examples::shortest_input(&task.problem));
    let label = match (&signature.stdin, &signature.query) {
        (Some(_), _) => {
            visit.pick("프로그램이 읽을 입력", "The text that the program reads").to_owned()
        }
        (_, Some(query)) => {
            let shape = |table: &Table| format!("[[{}], …]", table.headings().join(", "));
            query.tables.iter().map(shape).collect::<Vec<_>>().join(", ")
        }
        _ => signature.list(|param| param.name.clone()),
    };
    html! {
        form #new-case data-multiline[signature.is_program()] {
            label {
                (label)
                textarea #case-input name="input" rows="1" required spellcheck="false" placeholder=[example] {}
            }
            @if !task.problem.programs.has(Role::Reference) {
                label {
                    (visit.pick("기댓값", "Expected")) textarea name="expected" rows="1" spellcheck="false" {}
                }
            }
            button.small { (visit.pick("추가", "Add")) }
        }
        p #case-trouble .notice.bad role="alert" hidden {}
        #own-cases { (list(visit, task)) }
    }
}

pub fn list(visit: &Visit, task: &Task) -> Markup {
    let cases = match task.own_cases(visit) {
        Ok(cases) => cases,
        Err(trouble) => return notice(Tone::Bad, &visit.say(&trouble.message)),
    };
    html! {
        @if cases.is_empty() {
            p.aside { (visit.pick(
                "여기에 추가한 입력은 코드 실행과 제출 때마다 함께 실행하며, 점수에는 들어가지 않습니다. 내장 문제의 기댓값은 자동으로 채웁니다.",
                "An input that you add is tried with every run and submission, and is no part of the score. A built-in problem supplies its answer.",
            )) }
        }
        ol.own-cases {
            @for case in &cases {
                li {
                    code { (input(case, &task.problem)) }
                    @if let Some(expected) = &case.expected {
                        span.aside { "→" } code { (expected.preview(SHOWN_CHARACTERS)) }
                    }
                    button.small type="button" data-remove=(key(case)) { (visit.pick("삭제", "Remove")) }
                }
            }
        }
    }
}

/// Tells a case from the others, however long it is.
pub fn key(case: &OwnCase) -> String {
    blake3::hash(Value::List(case.input.clone()).to_string().as_bytes()).to_string()
}

fn input(case: &OwnCase, problem: &Problem) -> String {
    match &problem.signature.stdin {
        Some(stdin) => stdin.shown(&case.input).preview(SHOWN_CHARACTERS),
        None => {
            case.input.iter().map(|it| it.preview(SHOWN_CHARACTERS)).collect::<Vec<_>>().join(", ")
        }
    }
}
