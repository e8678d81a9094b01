//! The ends of a range as they are written: `5`, `"n"`, `"len(a) - 1"`, `"min(100, n)"`.

use judge_model::problem::{End, Link, Param, Range};
use judge_model::value::{Scalar, Value, literal};
use judge_model::{Message, Suggestion, Worded, message};

/// `tighter` is the function that may join a number and a link at this end: `min` or `max`.
pub fn end(given: &Value, tighter: &str, params: &[Param]) -> Result<End, Message> {
    let Value::String(text) = given else { return Ok(End::at(given.clone())) };
    let plain: String = text.split_whitespace().collect();
    let joined =
        plain.strip_prefix(tighter).and_then(|rest| rest.strip_prefix('(')?.strip_suffix(')'));
    let mut end = End::default();
    for part in joined.map_or(vec![plain.as_str()], |parts| parts.split(',').collect()) {
        let is_repeated = match literal::parse(part) {
            Ok(number) if joined.is_some() => end.fixed.replace(number).is_some(),
            _ => end.link.replace(link(part, text, params)?).is_some(),
        };
        if is_repeated {
            return Err(not_an_end(text));
        }
    }
    Ok(end)
}

fn not_an_end(text: &str) -> Message {
    message!(
        "제한으로 읽을 수 없습니다: `{text}`. 숫자를 적거나 \"n\", \"len(a) - 1\", \"min(9, n)\"처럼 적으세요",
        "`{text}` is no bound; write a number, or one like \"n\", \"len(a) - 1\" or \"min(9, n)\""
    )
}

fn link(part: &str, whole: &str, params: &[Param]) -> Result<Link, Message> {
    let unreadable = || not_an_end(whole);
    let (measure, offset) = part.split_at(part.find(['+', '-']).unwrap_or(part.len()));
    let offset = if offset.is_empty() { 0 } else { offset.parse().map_err(|_| unreadable())? };
    let (name, length_level) =
        match measure.strip_prefix("len(").and_then(|rest| rest.strip_suffix(')')) {
            Some(list) => (list.trim_end_matches("[0]"), Some(list.matches("[0]").count())),
            None => (measure, None),
        };
    if !Param::is_valid_name(name) {
        return Err(unreadable());
    }
    let param = index_of(name, params)?;
    let ty = params[param].ty;
    let is_measurable = match length_level {
        Some(level) => level < ty.levels(),
        None => ty.depth == 0 && matches!(ty.scalar, Scalar::Int | Scalar::Long),
    };
    let link = Link { param, name: name.to_owned(), length_level, offset };
    if is_measurable {
        Ok(link)
    } else {
        Err(message!(
            "`{name}`의 타입이 `{ty}`이므로 `{link}` 값은 정수가 아닙니다",
            "`{link}` is no integer, as `{name}` is `{ty}`"
        ))
    }
}

pub fn index_of(name: &str, params: &[Param]) -> Result<usize, Message> {
    let names = || params.iter().map(|param| param.name.as_str());
    names().position(|known| known == name).ok_or_else(|| {
        let suggestion = Suggestion::among(name, names());
        message!(
            "`{name}` 매개변수는 없습니다{suggestion}",
            "`{name}` is not a parameter{suggestion}",
            suggestion
        )
    })
}

/// `[least, most]`, `[exact]`, or a bare exact one.
pub fn range(given: &Value, params: &[Param]) -> Result<Range, Message> {
    let not_lengths = || {
        message!(
            "`len`에는 `[최소, 최대]`를 적거나, 차원마다 그런 쌍을 하나씩 적으세요",
            "`len` is `[least, most]`, or one such pair for each level"
        )
    };
    match given.as_list().unwrap_or(std::slice::from_ref(given)) {
        ends if ends.iter().any(|end| end.as_list().is_some()) => Err(not_lengths()),
        [exact] => Ok(Range { min: end(exact, "", params)?, max: end(exact, "", params)? }),
        [min, max] => Ok(Range { min: end(min, "max", params)?, max: end(max, "min", params)? }),
        _ => Err(not_lengths()),
    }
}

/// One range, or a list of them for several levels.
pub fn lengths(given: &Value, params: &[Param]) -> Result<Vec<Range>, Message> {
    let levels =
        given.as_list().filter(|levels| levels.iter().all(|level| level.as_list().is_some()));
    let length = |level| range(level, params)?.of_length().map_err(|error| error.message());
    levels.unwrap_or(std::slice::from_ref(given)).iter().map(length).collect()
}
