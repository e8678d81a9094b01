//! Why a search cannot be made.

use judge_model::{Message, Worded, message};

#[derive(Debug)]
pub enum StressError {
    NoInputs(String),
    NothingInRange,
    NothingValid,
    RangeOfTables,
    TooLarge { param: String, limit: usize },
    Range { target: String, cause: Message },
}

impl Worded for StressError {
    fn message(&self) -> Message {
        match self {
            Self::NoInputs(problem) => message!(
                "`{problem}` 문제는 제한만으로 입력을 만들 수 없는데 생성기도 검증기도 없습니다. --generator로 생성기를 지정하세요",
                "`{problem}` has no generator or validator, and says that its bounds do not suffice; name a generator with --generator"
            ),
            Self::NothingInRange => message!(
                "조건에 맞는 입력이 하나도 없었습니다. --range를 넓히세요",
                "no input was valid; widen --range"
            ),
            Self::NothingValid => message!(
                "조건에 맞는 입력이 하나도 없었습니다. 문제에 생성기를 추가하세요",
                "no input was valid; give the problem a generator"
            ),
            Self::RangeOfTables => message!(
                "SQL 문제에는 --range를 쓸 수 없습니다. --range를 빼세요",
                "--range is not for an SQL problem; leave it out"
            ),
            Self::TooLarge { param, limit } => message!(
                "`{param}` 인자는 가장 짧아도 원소가 {limit}개를 넘습니다. --range {param}.len=1..5처럼 길이를 줄이세요",
                "the shortest `{param}` has over {limit} elements; shorten it, as with --range {param}.len=1..5"
            ),
            Self::Range { target, cause } => message!(
                "--range {target}: {cause}\n`judge show`로 매개변수와 제한을 확인하세요",
                "--range {target}: {cause}\n`judge show` lists the parameters and their bounds",
                cause
            ),
        }
    }
}
