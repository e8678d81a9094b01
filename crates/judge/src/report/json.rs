//! The JSON reports. Scripts are written against these types, so they stand apart from the rest.

use std::io::{self, Write};
use std::path::Path;

use serde::{Serialize, Serializer};

use super::summary::{Row, Status};
use crate::judging::{CaseReport, Report};
use crate::locale::Locale;
use crate::problem::{Group, Problem};
use crate::stress::Search;
use crate::value::Value;
use crate::verdict::Verdict;

pub const FORMAT: u32 = 1;

#[derive(Serialize)]
struct Submission<'a> {
    format: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    path: Option<String>,
    problem: &'a str,
    language: &'a str,
    verdict: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    expected_verdict: Option<&'a str>,
    score: f64,
    warnings: Vec<String>,
    compile_output: String,
    cases: Vec<Case<'a>>,
}

#[derive(Serialize)]
struct Case<'a> {
    group: Group,
    verdict: &'a str,
    input: Input<'a>,
    expected: &'a Value,
    actual: Option<&'a Value>,
    time_ms: Option<f64>,
    memory_bytes: u64,
    stdout: &'a str,
    stderr: &'a str,
}

/// The arguments by name, in the signature's order.
struct Input<'a>(&'a Problem, &'a [Value]);

impl Serialize for Input<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.signature.params.iter().map(|param| &param.name).zip(self.1))
    }
}

#[derive(Serialize)]
struct Stress<'a> {
    format: u32,
    seed: u64,
    tried: usize,
    exhaustive: bool,
    compile_output: String,
    counterexample: Option<Case<'a>>,
}

fn case<'a>(problem: &'a Problem, case: &'a CaseReport) -> Case<'a> {
    Case {
        group: case.group,
        verdict: case.verdict.name(),
        input: Input(problem, &case.example.input),
        expected: &case.example.expected,
        actual: case.call.value(),
        time_ms: case.call.time().map(|time| time.as_nanos() as f64 / 1e6),
        memory_bytes: case.call.memory_bytes,
        stdout: &case.call.stdout,
        stderr: &case.call.stderr,
    }
}

fn submission(report: &Report, locale: Locale) -> Submission<'_> {
    Submission {
        format: FORMAT,
        path: None,
        problem: &report.problem.id,
        language: report.language,
        verdict: report.verdict().name(),
        expected_verdict: None,
        score: report.score(),
        warnings: report.warnings.iter().map(|warning| warning.describe(locale)).collect(),
        compile_output: report.refusal.iter().map(|refusal| refusal.describe(locale)).collect(),
        cases: report.cases.iter().map(|each| case(&report.problem, each)).collect(),
    }
}

/// Writes a document on one line.
pub fn write(out: impl Write, document: &impl Serialize) -> io::Result<()> {
    let mut out = io::BufWriter::new(out);
    serde_json::to_writer(&mut out, document)?;
    writeln!(out)?;
    out.flush()
}

pub fn write_report(out: impl Write, report: &Report, locale: Locale) -> io::Result<()> {
    write(out, &submission(report, locale))
}

pub fn write_search(
    out: impl Write,
    problem: &Problem,
    search: &Search,
    locale: Locale,
) -> io::Result<()> {
    let document = Stress {
        format: FORMAT,
        seed: search.seed,
        tried: search.tried,
        exhaustive: search.is_exhaustive,
        compile_output: search.refusal.iter().map(|refusal| refusal.describe(locale)).collect(),
        counterexample: search.counterexample.as_ref().map(|found| case(problem, found)),
    };
    write(out, &document)
}

/// The report of `verify` and `compare`, written a submission at a time so that none is kept.
pub struct Submissions<W: Write> {
    out: io::BufWriter<W>,
    is_empty: bool,
}

impl<W: Write> Submissions<W> {
    pub fn start(out: W) -> io::Result<Self> {
        let mut out = io::BufWriter::new(out);
        write!(out, r#"{{"format":{FORMAT},"submissions":["#)?;
        Ok(Submissions { out, is_empty: true })
    }

    pub fn push(
        &mut self,
        path: &Path,
        report: &Report,
        expected: Verdict,
        locale: Locale,
    ) -> io::Result<()> {
        self.out.write_all(if std::mem::take(&mut self.is_empty) { b"\n" } else { b",\n" })?;
        let path = Some(path.to_string_lossy().into_owned());
        let submission = Submission {
            path,
            expected_verdict: Some(expected.name()),
            ..submission(report, locale)
        };
        Ok(serde_json::to_writer(&mut self.out, &submission)?)
    }

    /// Adds the files that were not judged.
    pub fn finish(mut self, rows: &[Row]) -> io::Result<()> {
        let (mut unmatched, mut errors) = (Vec::new(), Vec::new());
        for Row { path, status } in rows {
            let path = path.to_string_lossy();
            match status {
                Status::Judged(_) => {}
                Status::Unmatched(_) => unmatched.push(serde_json::json!(path)),
                Status::Error(message) => {
                    errors.push(serde_json::json!({ "path": path, "message": message }))
                }
            }
        }
        let [unmatched, errors] = [unmatched, errors].map(serde_json::Value::Array);
        writeln!(self.out, "\n],\"unmatched\":{unmatched},\"errors\":{errors}}}")?;
        self.out.flush()
    }
}
