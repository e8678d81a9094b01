//! The JSON reports. Scripts are written against these types, so they stand apart from the rest.

mod finding;
mod history;

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::Path;

use judge_bank::builtin::Entry;
use judge_engine::stress::Search;
use judge_model::Verdict;
use judge_model::problem::{Example, Group, Maker, Recipe, Signature};
use judge_model::report::{CaseReport, Report};
use judge_model::value::{Excerpt, Value};
use serde::{Serialize, Serializer};

use super::Locale;
use super::checks::Checked;
use super::escape::inert;
use super::summary::{Row, Status};
use super::{caveats, words};
use finding::Found;
pub use history::{write_exam, write_history, write_past_submission, write_picks};

pub const FORMAT: u32 = 1;

#[derive(Serialize)]
struct Submission<'a> {
    format: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    path: Option<String>,
    problem: &'a str,
    language: &'a str,
    verdict: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    expected_verdict: Option<&'a str>,
    score: Option<f64>,
    examples_only: bool,
    warnings: Vec<String>,
    compile_output: String,
    cases: Vec<Case<'a>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    saved_cases: Vec<Case<'a>>,
    findings: Vec<Found<'a>>,
}

#[derive(Serialize)]
struct Case<'a> {
    group: Group,
    verdict: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    note: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    generate: Option<&'a Recipe>,
    #[serde(skip_serializing_if = "Option::is_none")]
    draw: Option<&'a Recipe>,
    input: Input<'a>,
    #[serde(skip_serializing_if = "Option::is_none")]
    stdin: Option<Held<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    columns: Option<Columns<'a>>,
    expected: Option<Held<'a>>,
    actual: Option<Held<'a>>,
    time_ms: Option<f64>,
    memory_bytes: u64,
    stdout: &'a str,
    stderr: &'a str,
}

/// The headings of a query's rows.
#[derive(Serialize)]
struct Columns<'a> {
    input: BTreeMap<&'a str, Vec<&'a str>>,
    expected: &'a [String],
    actual: &'a [String],
}

/// The arguments by name, in the signature's order.
struct Input<'a>(&'a [(String, Excerpt)]);

impl Serialize for Input<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(name, argument)| (name, held(argument))))
    }
}

#[derive(Serialize)]
#[serde(untagged)]
enum Held<'a> {
    Whole(&'a Value),
    Cut { excerpt: &'a Value, length: usize },
}

fn held(Excerpt { value, cut_from }: &Excerpt) -> Held<'_> {
    cut_from.map_or(Held::Whole(value), |length| Held::Cut { excerpt: value, length })
}

#[derive(Serialize)]
struct Stress<'a> {
    format: u32,
    seed: u64,
    tried: usize,
    exhaustive: bool,
    inputs_may_be_invalid: bool,
    compile_output: String,
    counterexample: Option<Case<'a>>,
}

fn case(case: &CaseReport, locale: Locale) -> Case<'_> {
    let made_by = |maker| case.recipe.as_ref().filter(|recipe| recipe.maker == maker);
    Case {
        group: case.group,
        verdict: case.is_judged().then(|| case.verdict.name()),
        note: case.caveat.as_ref().map(|caveat| caveats::describe(caveat, locale)),
        generate: made_by(Maker::Generator),
        draw: made_by(Maker::Bounds),
        input: Input(&case.input),
        stdin: case.stdin.as_ref().map(held),
        columns: case.query.as_ref().map(|query| Columns {
            input: query.task.tables.iter().map(|it| (&*it.name, it.headings())).collect(),
            expected: &query.task.columns,
            actual: &query.headings,
        }),
        expected: case.has_expected().then(|| held(&case.expected)),
        actual: case.actual.as_ref().map(held),
        time_ms: case.time.map(|time| time.as_nanos() as f64 / 1e6),
        memory_bytes: case.memory_bytes,
        stdout: &case.stdout,
        stderr: &case.stderr,
    }
}

fn submission(report: &Report, locale: Locale) -> Submission<'_> {
    Submission {
        format: FORMAT,
        path: None,
        problem: &report.problem,
        language: report.language,
        verdict: report.is_judged().then(|| report.verdict().name()),
        expected_verdict: None,
        score: report.is_judged().then(|| report.score()),
        examples_only: report.is_examples_only,
        warnings: report.warnings.iter().map(|warning| words::warning(warning, locale)).collect(),
        compile_output: report
            .refusal
            .iter()
            .map(|refusal| words::refusal(refusal, locale))
            .collect(),
        cases: report.cases.iter().map(|each| case(each, locale)).collect(),
        findings: report.findings.iter().map(|finding| Found::of(finding, locale)).collect(),
        saved_cases: report.saved_cases.iter().map(|each| case(each, locale)).collect(),
    }
}

/// JSON ends up in terminals and CI logs too. The escapes that make text inert are its own.
fn write_inert(out: impl Write, value: &impl Serialize) -> io::Result<()> {
    struct Inert;
    impl serde_json::ser::Formatter for Inert {
        fn write_string_fragment<W>(&mut self, out: &mut W, fragment: &str) -> io::Result<()>
        where
            W: ?Sized + Write,
        {
            out.write_all(inert(fragment).as_bytes())
        }
    }
    Ok(value.serialize(&mut serde_json::Serializer::with_formatter(out, Inert))?)
}

/// Writes a document on one line.
pub fn write(out: impl Write, document: &impl Serialize) -> io::Result<()> {
    let mut out = io::BufWriter::new(out);
    write_inert(&mut out, document)?;
    writeln!(out)?;
    out.flush()
}

pub fn write_report(out: impl Write, report: &Report, locale: Locale) -> io::Result<()> {
    write(out, &submission(report, locale))
}

pub fn write_search(out: impl Write, search: &Search, locale: Locale) -> io::Result<()> {
    let document = Stress {
        format: FORMAT,
        seed: search.seed,
        tried: search.tried,
        exhaustive: search.is_exhaustive,
        inputs_may_be_invalid: search.doubt.is_some(),
        compile_output: search
            .refusal
            .iter()
            .map(|refusal| words::refusal(refusal, locale))
            .collect(),
        counterexample: search.counterexample.as_ref().map(|found| case(found, locale)),
    };
    write(out, &document)
}

pub fn write_list(out: impl Write, entries: &[&Entry]) -> io::Result<()> {
    #[derive(Serialize)]
    struct List {
        format: u32,
        problems: Vec<Listed>,
    }
    #[derive(Serialize)]
    struct Listed {
        id: &'static str,
        lesson: u32,
        title: &'static str,
        signature: &'static str,
        level: u8,
        topics: &'static [&'static str],
        kind: &'static str,
    }
    let listed = |&&Entry { id, lesson, title, signature, level, topics, kind, .. }: &&Entry| {
        Listed { id, lesson, title, signature, level, topics, kind }
    };
    write(out, &List { format: FORMAT, problems: entries.iter().map(listed).collect() })
}

pub fn write_example(out: impl Write, signature: &Signature, example: &Example) -> io::Result<()> {
    #[derive(Serialize)]
    struct Line<'a> {
        input: Input<'a>,
        #[serde(skip_serializing_if = "Option::is_none")]
        stdin: Option<Value>,
        expected: &'a Value,
    }
    let names = signature.params.iter().map(|param| param.name.clone());
    let input: Vec<_> =
        names.zip(example.input.iter().map(|value| Excerpt::whole(value.clone().into()))).collect();
    let stdin = signature.stdin.as_ref().map(|stdin| stdin.shown(&example.input));
    write(out, &Line { input: Input(&input), stdin, expected: &example.expected })
}

pub fn write_checks(out: impl Write, checked: &[Checked]) -> io::Result<()> {
    let problem = |Checked { name, faults }: &Checked| {
        let described =
            faults.iter().flatten().map(|fault| fault.to_string().trim_end().to_owned());
        serde_json::json!({ "problem": name, "faults": described.collect::<Vec<_>>(), "error": faults.as_ref().err() })
    };
    let problems: Vec<_> = checked.iter().map(problem).collect();
    write(out, &serde_json::json!({ "format": FORMAT, "problems": problems }))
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
        write_inert(&mut self.out, &submission)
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
        self.out.write_all(b"\n]")?;
        for (key, list) in [("unmatched", unmatched), ("errors", errors)] {
            write!(self.out, ",\"{key}\":")?;
            write_inert(&mut self.out, &list)?;
        }
        writeln!(self.out, "}}")?;
        self.out.flush()
    }
}
