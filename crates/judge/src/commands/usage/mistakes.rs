//! A mistake on the command line, in Korean.

use std::error::Error as _;
use std::num::{IntErrorKind, ParseIntError};

use clap::error::{ContextKind, Error, ErrorKind};
use judge_model::BoxedMessage;

pub fn in_korean(error: &Error) -> String {
    let context = |kind| error.get(kind).map(ToString::to_string).filter(|text| !text.is_empty());
    let guesses =
        [ContextKind::SuggestedSubcommand, ContextKind::SuggestedArg, ContextKind::SuggestedValue];
    let lines = [
        Some(cause(error)),
        context(ContextKind::ValidValue).map(|values| format!("쓸 수 있는 값: {values}")),
        guesses.into_iter().find_map(context).map(|guess| format!("혹시 `{guess}`인가요?")),
        context(ContextKind::Usage).map(|usage| usage.replace("Usage:", "사용법:")),
        Some("자세한 사용법은 --help를 붙여서 확인하세요".to_owned()),
    ];
    lines.into_iter().flatten().collect::<Vec<_>>().join("\n")
}

fn cause(error: &Error) -> String {
    let [arg, value, prior, command] = [
        ContextKind::InvalidArg,
        ContextKind::InvalidValue,
        ContextKind::PriorArg,
        ContextKind::InvalidSubcommand,
    ]
    .map(|kind| error.get(kind).map(ToString::to_string).unwrap_or_default());
    match error.kind() {
        ErrorKind::InvalidSubcommand => format!("`{command}` 명령은 없습니다"),
        ErrorKind::UnknownArgument if arg.parse::<i64>().is_ok_and(i64::is_negative) => {
            format!("`-`로 시작하는 값은 `--옵션={arg}`처럼 `=`로 이어 적으세요")
        }
        ErrorKind::UnknownArgument if arg.starts_with('-') => {
            format!("이 명령에 `{arg}` 옵션은 없습니다")
        }
        ErrorKind::UnknownArgument => {
            format!("필요 없는 인자가 있습니다: `{arg}`. 공백이 든 값은 따옴표로 감싸세요")
        }
        ErrorKind::MissingRequiredArgument => format!("꼭 필요한 인자가 빠졌습니다: {arg}"),
        ErrorKind::InvalidValue if value.is_empty() => format!("`{arg}`에 값이 빠졌습니다"),
        ErrorKind::InvalidValue | ErrorKind::ValueValidation | ErrorKind::TooManyValues => {
            let reason = reason(error).map(|reason| format!(": {reason}")).unwrap_or_default();
            format!("`{arg}`에 `{value}` 값은 쓸 수 없습니다{reason}")
        }
        ErrorKind::ArgumentConflict if arg == prior => {
            format!("`{arg}` 옵션은 한 번만 쓸 수 있습니다")
        }
        ErrorKind::ArgumentConflict => {
            format!("`{arg}`, `{prior}` 옵션은 함께 쓸 수 없습니다. 하나만 남기세요")
        }
        ErrorKind::InvalidUtf8 => "UTF-8이 아닌 인자가 있습니다".to_owned(),
        _ => format!("명령을 이해할 수 없습니다 ({})", error.kind()),
    }
}

/// Why a value's parser refused it.
fn reason(error: &Error) -> Option<String> {
    let source = error.source()?;
    if let Some(BoxedMessage(message)) = source.downcast_ref() {
        return Some(message.korean.clone());
    }
    if let Some(number) = source.downcast_ref::<ParseIntError>() {
        return Some(
            match number.kind() {
                IntErrorKind::PosOverflow => "더 작은 수를 적으세요",
                IntErrorKind::Zero => "1 이상의 정수를 적으세요",
                _ => "0 이상의 정수를 숫자로만 적으세요",
            }
            .to_owned(),
        );
    }
    // clap words it "0 is not in 1..=256".
    let said = source.to_string();
    let (least, most) = said.split_once(" is not in ")?.1.split_once("..")?;
    Some(match most.strip_prefix('=') {
        Some(most) => format!("{least} 이상 {most} 이하의 정수를 적으세요"),
        None => format!("{least} 이상의 정수를 적으세요"),
    })
}
