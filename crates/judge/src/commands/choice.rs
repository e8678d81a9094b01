//! What `--case` and `--input` name.

use judge_model::problem::{Case, OwnCase, Problem};
use judge_model::value::Value;
use judge_model::{Message, message};
use judge_report::examples;
use judge_report::shell::Shell;

use super::exam;
use super::failure::{Result, fail};

/// How much of an input an error repeats.
const SHOWN_CHARACTERS: usize = 80;

pub fn case(number: usize, problem: &Problem) -> Result<&Case> {
    exam::refuse_help(problem)?;
    let Problem { id, cases, .. } = problem;
    let Some(case) = number.checked_sub(1).and_then(|index| cases.get(index)) else {
        fail!(
            "`{id}` 문제에는 {number}번 케이스가 없습니다\n--case에는 1부터 {count}까지의 번호를 주세요",
            "`{id}` has no case {number}\ngive --case a number from 1 to {count}",
            count = cases.len()
        );
    };
    Ok(case)
}

pub fn input(text: &str, problem: &Problem) -> Result<OwnCase> {
    match problem.signature.parse_arguments(text) {
        Ok(input) => Ok(OwnCase { input, expected: None }),
        Err(cause) => {
            let text = Value::Other(text.to_owned()).preview(SHOWN_CHARACTERS);
            let example = example(problem);
            let advice = match problem.signature.is_program() {
                true => message!(
                    "프로그램이 읽을 입력을 쓰세요",
                    "write the text that the program reads"
                ),
                false if problem.signature.query.is_some() => message!(
                    "테이블마다 행의 배열을 쓰고 쉼표로 구분하세요",
                    "write each table as a list of rows, with commas between"
                ),
                false => message!(
                    "사이트의 입력값처럼 인자를 쉼표로 구분해 쓰세요",
                    "write the arguments as the site does, with commas between"
                ),
            };
            fail!(
                "--input `{text}`: {cause}\n{advice}{example}",
                "--input `{text}`: {cause}\n{advice}{example}",
                cause,
                advice,
                example
            )
        }
    }
}

fn example(problem: &Problem) -> Option<Message> {
    let shortest = examples::shortest_input(problem)?;
    let option = Shell::USUAL.words(["--input", &Shell::USUAL.input(&shortest)]);
    Some(message!(". 예: {option}", ": {option}"))
}
