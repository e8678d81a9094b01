//! What is wrong with a problem's reference, generator, validator or checker.

use judge_model::draw::MOST_ELEMENTS;
use judge_model::finding::Refusal;
use judge_model::problem::Role;
use judge_model::value::literal::SyntaxError;
use judge_model::{Message, Verdict, Worded, message};

/// Values are held as previews.
#[derive(Debug)]
pub enum ProgramFault {
    Refused { name: String, refusal: Refusal },
    Failed { name: String, verdict: Verdict, input: String, stderr: String },
    NoLength(String),
    Unsorted(String),
    NotJson(SyntaxError),
    Mistyped(Message),
    OutOfBounds(Message),
    Invalid,
    NoValidDraw { shape: String, cause: Message },
    TooLargeToDraw,
    NotABool { role: Role, value: String },
    MistypedAnswer { input: String, cause: Message },
}

impl Worded for ProgramFault {
    fn message(&self) -> Message {
        match self {
            Self::Refused { name, .. } => message!(
                "{name} 파일을 실행할 수 없으니 먼저 고치세요",
                "{name} cannot be used until it is fixed"
            ),
            Self::Failed { name, verdict, input, stderr } => {
                let failure = failure(*verdict);
                message!(
                    "{name}: 입력 {input}에서 {failure}. 이 프로그램을 고치거나 입력의 범위를 좁히세요\n{stderr}",
                    "{name} {failure} on {input}; fix it, or narrow the bounds\n{stderr}",
                    failure
                )
            }
            Self::NoLength(name) => message!(
                "C가 반환한 배열은 길이를 알 수 없어 {name} 파일은 기준 풀이가 될 수 없습니다. 이 파일을 검사받는 쪽에 두세요",
                "{name} cannot be the reference: an array from C has no length. Make it the solution under test"
            ),
            Self::Unsorted(name) => message!(
                "행의 순서가 정해진 문제인데 기준 풀이 {name}에 ORDER BY가 없습니다. 추가하세요",
                "the problem fixes the order of its rows, but the reference {name} has no ORDER BY; add one"
            ),
            Self::NotJson(cause) => message!(
                "생성기가 반환한 문자열이 JSON이 아닙니다: {cause}. 인자들을 배열 하나에 담아 반환하세요",
                "the generator returned text that is not JSON: {cause}; return the list of arguments",
                cause
            ),
            Self::Mistyped(cause) => message!(
                "생성기의 결과가 잘못되었습니다: {cause}. 인자들을 매개변수 순서대로 배열에 담아 반환하세요",
                "the generator's result is wrong: {cause}; return the list of arguments, in the parameters' order",
                cause
            ),
            Self::OutOfBounds(cause) => message!(
                "생성기가 제한을 어겼습니다: {cause}. 생성기나 제한을 고치세요",
                "the generator broke a bound of {cause}; fix the generator or the bound",
                cause
            ),
            Self::Invalid => message!(
                "생성기가 만든 입력을 검증기가 거부합니다. 둘 중 틀린 쪽을 고치세요",
                "the validator refuses the generator's input; fix whichever is wrong"
            ),
            Self::NoValidDraw { shape, cause } => message!(
                "{shape:?} 모양으로 뽑은 입력이 모두 조건에 맞지 않습니다(마지막 원인: {cause}). 문제에 생성기를 추가하세요",
                "no draw of the shape {shape:?} was valid; the last was refused by {cause}; give the problem a generator",
                cause
            ),
            Self::TooLargeToDraw => message!(
                "제한대로라면 인자 하나의 원소가 {MOST_ELEMENTS}개를 넘습니다. `len`을 줄이세요",
                "its bounds ask for an argument of over {MOST_ELEMENTS} elements; lower `len`"
            ),
            Self::NotABool { role, value } => message!(
                "`{role}` 프로그램의 반환값이 {value}입니다. true나 false를 반환하게 고치세요",
                "the {role} returned {value}, not true or false; make it return one of those",
                role = role.name()
            ),
            Self::MistypedAnswer { input, cause } => message!(
                "입력 {input}에 대한 기준 풀이의 답이 잘못되었습니다: {cause}. 기준 풀이나 `returns`를 고치세요",
                "the reference's answer to {input} is wrong: {cause}; fix the reference or `returns`",
                cause
            ),
        }
    }
}

fn failure(verdict: Verdict) -> Message {
    match verdict {
        Verdict::TimeLimit => message!("시간 제한을 넘겼습니다", "ran out of time"),
        Verdict::MemoryLimit => message!("메모리 제한을 넘겼습니다", "ran out of memory"),
        Verdict::OutputLimit => message!("너무 많이 출력했습니다", "printed too much"),
        _ => message!("런타임 에러가 났습니다", "crashed"),
    }
}
