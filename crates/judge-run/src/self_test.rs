//! A small, correct solution, which tells a broken toolchain from a faulty submission.

use std::fs;
use std::path::Path;
use std::sync::Arc;

use judge_model::finding::Refusal;
use judge_model::problem::{Column, ColumnType, Limits, Param, Query, Signature, Table};
use judge_model::value::{Scalar, Type, Value};
use judge_model::{Message, Worded, message};

use crate::builder::Reuse;
use crate::error::{Error, Result};
use crate::language::pattern;
use crate::{Language, Profile, Runner, Source, ToolchainError};

const INPUT: &str = "안녕하세";
const EXPECTED: &str = "안녕하세요";
/// Below this, a runtime that fails to start is not broken.
const LEAST_MEMORY_MB: u64 = 256;
const SHOWN_LINES: usize = 8;

/// What a self-test is run under, and so what its passing proves.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct SelfTest {
    /// Runtimes reserve addresses by the memory limit, and so can start under one but not another.
    pub memory_mb: u64,
    /// A cached build shows that the compiler once worked, not that it does now.
    pub reuse: Reuse,
}

impl SelfTest {
    pub fn run(self, runner: &Runner, language: &'static Language) -> Result<()> {
        let Some(output) = self.complaint(runner, language)? else { return Ok(()) };
        let cause = ToolchainError::FailsSelfTest {
            toolchain: runner.toolchain(language)?.to_string(),
            has_address_limit: has_address_limit(),
            output,
        };
        Err(Error::Toolchain { language, cause: cause.into() })
    }

    fn complaint(self, runner: &Runner, language: &'static Language) -> Result<Option<Message>> {
        let (signature, [input, expected]) = task(language);
        let name = format!("self-test.{}", language.extensions[0]);
        let source =
            Source::new(Path::new(&name), Some(language), language.tools.self_test.into())?;
        let limits = Limits { memory_mb: self.memory_mb.max(LEAST_MEMORY_MB), ..Limits::default() };
        let said = |output: String, otherwise: Message| {
            let lines = output.lines().filter(|line| !line.trim().is_empty());
            let shown = lines.take(SHOWN_LINES).collect::<Vec<_>>().join("\n");
            Ok(Some(if shown.is_empty() { otherwise } else { Message::verbatim(shown) }))
        };

        let program =
            match runner.build_on_trust(Profile::Judged, &source, &signature, limits, self.reuse) {
                Ok(Ok(program)) => program,
                Ok(Err(Refusal::Compiler(output) | Refusal::CompilerStopped { output, .. }))
                | Err(Error::Driver { output, .. }) => {
                    return said(output, message!("컴파일되지 않습니다", "it does not compile"));
                }
                Ok(Err(_)) => {
                    return Ok(Some(message!(
                        "채점용 코드와 함께 컴파일되지 않습니다",
                        "it does not compile with the judge's driver"
                    )));
                }
                Err(error) => return Err(error),
            };
        let (input, expected) = ([input], Arc::new(expected));
        let call = match runner.call_on_trust(&program, &input, Some(&expected), limits) {
            Err(error @ Error::Sandbox(_)) => return Ok(Some(error.message())),
            call => call?,
        };
        match call.value() {
            Some(value) if *value == expected => Ok(None),
            Some(value) => Ok(Some(message!(
                "{expected} 대신 {actual} 값을 반환합니다",
                "it returns {actual} for {expected}",
                actual = value.preview(40)
            ))),
            None => said(
                call.stderr + &call.stdout,
                message!("결과 없이 끝납니다", "it ends without a result"),
            ),
        }
    }
}

/// With its input and its answer. For SQL, each is a table of one cell.
fn task(language: &Language) -> (Signature, [Value; 2]) {
    let values = [INPUT, EXPECTED].map(|text| Value::String(text.to_owned()));
    if language.is_sql() {
        let words = Table::new("words", vec![Column::new("s", ColumnType::Text { length: 9 })]);
        let query = Query { tables: vec![words], ..Query::default() };
        let table = |cell| Value::List(vec![Value::List(vec![cell])]);
        return (Signature::of_query(query.into()), values.map(table));
    }
    let string = Type::scalar(Scalar::String);
    (Signature::function(vec![Param::unbounded("s", string)], string), values)
}

/// The usual reason for a JVM, Node.js or Go not to start, which their own words do not name.
fn has_address_limit() -> bool {
    fs::read_to_string("/proc/self/limits")
        .is_ok_and(|limits| pattern(r"Max address space +\d").is_match(&limits))
}
