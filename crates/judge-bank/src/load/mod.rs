//! Turns a problem file into a [`Problem`], or says exactly what is wrong with it.

mod bounds;
mod cases;
mod diagnostic;
mod own_cases;
mod prescan;
mod programs;
mod query;
mod recipes;
mod schema;
mod signature;
mod tables;
#[cfg(test)]
mod tests;
mod toml_words;

use std::path::Path;
use std::time::Duration;

use judge_model::problem::{
    Bounds, BoundsStatus, Limits, Origin, Problem, Role, Signature, TOPICS,
};
use judge_model::value::Comparison;
use judge_model::{Suggestion, message};
use serde::Deserialize;
use toml::Spanned;
use toml::de::{DeTable, Deserializer};

use crate::error::{Error, Result};
use crate::lines::Lines;
use crate::{Folder, PROBLEM_FILE, text};
use diagnostic::Fault;
use prescan::{Arrays, Document, prescan};

pub use diagnostic::Malformed;
pub use own_cases::own_cases;
pub use schema::FORMAT;

pub fn from_file(file: &Path) -> Result<Problem> {
    let absolute = dunce::canonicalize(file).unwrap_or_else(|_| file.to_owned());
    let name = match file.ends_with(PROBLEM_FILE) {
        true => absolute.parent().and_then(Path::file_name),
        false => file.file_stem(),
    };
    let id = name.unwrap_or_default().to_string_lossy().into_owned();
    from_text(
        &text::read_file(file, text::MAX_PROBLEM_BYTES)?,
        file,
        id,
        Origin::File(file.to_owned()),
    )
}

/// `file` names the text in errors.
pub fn from_text(text: &str, file: &Path, id: String, origin: Origin) -> Result<Problem> {
    load(text, id, origin).map_err(|fault| Error::Malformed(fault.place(text, file).into()))
}

fn load(text: &str, id: String, origin: Origin) -> Result<Problem, Fault> {
    let (document, arrays) = prescan(text)?;
    interpret(text, &document, arrays, id, origin)
        .map_err(|fault| document.syntax_fault().unwrap_or(fault))
}

fn interpret(
    text: &str,
    document: &Document,
    arrays: Arrays,
    id: String,
    origin: Origin,
) -> Result<Problem, Fault> {
    let head = document.head()?;
    check_format(head.get_ref())?;
    let file = schema::File::deserialize(Deserializer::from(head))?;

    let folder = Folder::new(&id, &origin);
    let query_span = file.query.as_ref().map(Spanned::span);
    let mut signature = match (&file.signature, file.query) {
        (Some(given), None) => signature::load(given)?,
        (None, Some(given)) => query::load(given, &folder)?,
        (None, None) => {
            return Err(Fault::new(
                0..0,
                message!("`signature` 키가 빠졌습니다", "missing key `signature`"),
            ));
        }
        (Some(given), Some(_)) => {
            let cause = message!(
                "`query`가 있는 문제에는 `signature`를 적지 않습니다",
                "a problem with a `query` has no `signature`"
            );
            return Err(Fault::new(given.span(), cause));
        }
    };
    let given = file.signature.as_ref().map(Spanned::get_ref);
    let is_proposed = given.is_some_and(|given| given.bounds_confirmed == Some(false));
    if is_proposed {
        signature.params.iter_mut().for_each(|param| param.bounds = Bounds::default());
    }
    let limits = limits(&file.limits, &signature)?;
    let programs = programs::load(file.programs, &folder)?;
    if let Some(span) =
        query_span.filter(|_| !programs.has(Role::Reference) || programs.has(Role::Checker))
    {
        let cause = message!(
            "SQL 문제의 [programs]에는 `reference`가 있어야 하고, `checker`는 쓸 수 없습니다",
            "an SQL problem needs a `reference` under [programs], and has no `checker`"
        );
        return Err(Fault::new(span, cause));
    }
    if file.cases.is_empty() {
        let end = text.trim_end().len();
        return Err(Fault::new(
            end..end,
            message!(
                "문제에 케이스가 없습니다. `input`과 `expected`가 있는 `[[cases]]`를 추가하세요",
                "the problem has no cases; add `[[cases]]` with `input` and `expected`"
            ),
        ));
    }
    let loader = cases::Loader {
        signature: &signature,
        limits,
        programs: &programs,
        groups: &file.groups,
        arrays,
        lines: Lines::of(text),
    };
    // The bank states every rule; another generator may know rules that nothing states.
    let has_more_rules =
        programs.has(if programs.are_linked() { Role::Validator } else { Role::Generator });
    let said_to_suffice = given.and_then(|given| given.bounds_suffice).filter(|_| !is_proposed);
    let bounds_suffice = said_to_suffice.unwrap_or(!has_more_rules);
    let bounds_status = if is_proposed {
        BoundsStatus::Proposed
    } else if bounds_suffice && (said_to_suffice.is_some() || programs.are_linked()) {
        BoundsStatus::SaidToSuffice
    } else {
        BoundsStatus::Written
    };
    Ok(Problem {
        cases: loader.load(document.cases())?,
        comparison: comparison(&file.answer, &signature)?,
        bounds_suffice,
        bounds_status,
        title: file.title,
        lesson: file.lesson,
        level: file.level.map(level).transpose()?,
        topics: file.topics.iter().map(topic).collect::<Result<_, _>>()?,
        digest: file.digest,
        id,
        signature,
        limits,
        programs,
        origin,
    })
}

/// Comes first, since a newer format may have keys that this one lacks.
fn check_format(document: &DeTable<'_>) -> Result<(), Fault> {
    let Some(format) = document.get("format") else { return Ok(()) };
    let number = format
        .get_ref()
        .as_integer()
        .and_then(|int| i64::from_str_radix(int.as_str(), int.radix()).ok());
    let known = schema::FORMAT;
    match number {
        Some(1..=schema::FORMAT) => Ok(()),
        Some(newer) if newer > known => Err(Fault::new(
            format.span(),
            message!(
                "형식 {newer}의 파일인데, 이 채점기는 형식 {known}까지 읽습니다. 채점기를 업데이트하세요",
                "format {newer} is newer than this judge, which reads format {known}; update the judge"
            ),
        )),
        _ => Err(Fault::new(
            format.span(),
            message!("`format`은 숫자 {known}이어야 합니다", "`format` must be the number {known}"),
        )),
    }
}

fn limits(given: &schema::Limits, signature: &Signature) -> Result<Limits, Fault> {
    let default = match signature.query {
        Some(_) => Limits { time: Limits::QUERY_TIME, ..Limits::default() },
        None => Limits::default(),
    };
    Ok(Limits {
        time: time_limit(&given.time_ms)?.unwrap_or(default.time),
        memory_mb: limit("memory_mb", &given.memory_mb, Limits::MAX_MEMORY_MB)?
            .unwrap_or(default.memory_mb),
        output_mb: limit("output_mb", &given.output_mb, Limits::MAX_OUTPUT_MB)?
            .unwrap_or(default.output_mb),
    })
}

fn time_limit(given: &Option<Spanned<i64>>) -> Result<Option<Duration>, Fault> {
    Ok(limit("time_ms", given, Limits::MAX_TIME_MS)?.map(Duration::from_millis))
}

fn limit(key: &str, given: &Option<Spanned<i64>>, max: u64) -> Result<Option<u64>, Fault> {
    let Some(given) = given else { return Ok(None) };
    match u64::try_from(*given.get_ref()) {
        Ok(value) if (1..=max).contains(&value) => Ok(Some(value)),
        _ => Err(Fault::new(
            given.span(),
            message!(
                "`{key}` 값은 1 이상 {max} 이하여야 합니다",
                "`{key}` must be from 1 to {max}"
            ),
        )),
    }
}

fn comparison(answer: &schema::Answer, signature: &Signature) -> Result<Comparison, Fault> {
    let mut comparison = Comparison::default();
    if let Some(tolerance) = &answer.tolerance {
        comparison.tolerance = *tolerance.get_ref();
        if !(0.0..f64::INFINITY).contains(&comparison.tolerance) {
            return Err(Fault::new(
                tolerance.span(),
                message!(
                    "`tolerance`는 0 이상의 유한한 수여야 합니다",
                    "`tolerance` must be a finite number, 0 or more"
                ),
            ));
        }
    }
    if let Some(any_order) = &answer.any_order {
        comparison.any_order = *any_order.get_ref();
        if comparison.any_order && signature.returns.depth == 0 {
            return Err(Fault::new(
                any_order.span(),
                message!(
                    "`any_order`는 결과가 배열일 때만 쓸 수 있습니다",
                    "`any_order` needs an array for a result"
                ),
            ));
        }
    }
    Ok(comparison)
}

fn level(given: Spanned<u8>) -> Result<u8, Fault> {
    match *given.get_ref() {
        level @ 0..=5 => Ok(level),
        _ => Err(Fault::new(
            given.span(),
            message!("`level`은 0 이상 5 이하여야 합니다", "`level` must be from 0 to 5"),
        )),
    }
}

fn topic(given: &Spanned<String>) -> Result<&'static str, Fault> {
    let name = given.get_ref();
    TOPICS.into_iter().find(|topic| topic == name).ok_or_else(|| {
        let suggestion = Suggestion::among(name, TOPICS);
        Fault::new(
            given.span(),
            message!(
                "`{name}` 유형은 없습니다 ({known}){suggestion}",
                "`{name}` is no topic ({known}){suggestion}",
                suggestion,
                known = TOPICS.join(", ")
            ),
        )
    })
}
