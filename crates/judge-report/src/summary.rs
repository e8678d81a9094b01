//! A short row for each file of a `verify`, and the table of them all.

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Duration;

use judge_engine::repository::Unmatched;
use judge_model::Verdict;
use judge_model::finding::Warning;
use judge_model::report::Report;

use super::escape::{inert, inert_line};
use super::explain::{self, Explanation};
use super::table::{Cell, Table};
use super::{BAD, DOUBTFUL, GOOD, HEADING, words};
use super::{Locale, tr};

pub struct Row {
    pub path: PathBuf,
    pub status: Status,
}

pub enum Status {
    Judged(Judged),
    Unmatched(Unmatched),
    /// The judge could not judge it.
    Error(String),
}

impl Status {
    /// Whether it keeps a run from being green.
    pub fn is_trouble(&self) -> bool {
        matches!(self, Status::Judged(Judged { failure: Some(_), .. }) | Status::Error(_))
    }
}

/// What is kept of a [`Report`].
pub struct Judged {
    pub problem: String,
    pub is_examples_only: bool,
    pub verdict: Verdict,
    pub expected: Verdict,
    pub score: f64,
    pub time: Duration,
    pub warnings: Vec<Warning>,
    /// Present exactly when the verdict is not the expected one.
    pub failure: Option<Explanation>,
}

impl Judged {
    pub fn of(report: &Report, expected: Verdict, locale: Locale) -> Judged {
        let verdict = report.verdict();
        let failure = (verdict != expected).then(|| {
            let explanation = explain::report(report, locale).or_else(|| {
                let failure = report.saved_cases.iter().find(|case| case.has_failed())?;
                Some(super::saved::explanation(failure, locale))
            });
            match explanation {
                Some(explanation) if expected == Verdict::Passed => {
                    explanation.with_findings(&report.findings, locale)
                }
                other => Explanation {
                    heading: words::misplaced(expected, verdict, locale),
                    body: other.iter().map(Explanation::to_string).collect(),
                },
            }
        });
        Judged {
            problem: report.problem.clone(),
            is_examples_only: report.is_examples_only,
            verdict,
            expected,
            score: report.score(),
            time: report.cases.iter().filter_map(|case| case.time).sum(),
            warnings: report.warnings.clone(),
            failure,
        }
    }
}

#[derive(Default)]
pub struct Counts {
    pub right: usize,
    pub wrong: usize,
    pub errors: usize,
    pub unmatched: usize,
}

impl Counts {
    pub fn of(rows: &[Row]) -> Counts {
        let mut counts = Counts::default();
        for row in rows {
            *match &row.status {
                Status::Judged(Judged { failure: None, .. }) => &mut counts.right,
                Status::Judged(_) => &mut counts.wrong,
                Status::Error(_) => &mut counts.errors,
                Status::Unmatched(_) => &mut counts.unmatched,
            } += 1;
        }
        counts
    }

    pub fn describe(&self, locale: Locale) -> String {
        let Counts { right, wrong, errors, unmatched } = self;
        tr!(
            locale,
            "정상 {right}개, 실패 {wrong}개, 채점 불가 {errors}개, 건너뜀 {unmatched}개",
            "{right} ok, {wrong} failed, {errors} could not be judged, {unmatched} unmatched",
        )
    }
}

pub fn table<'a>(rows: impl IntoIterator<Item = &'a Row>, locale: Locale) -> Table {
    let mut table = Table::new(&locale.pick(
        ["상태", "파일", "문제", "결과", "점수", "비고"],
        ["Status", "File", "Problem", "Verdict", "Score", "Note"],
    ));
    let unjudged = |note: &str| ["-", "-", "-", note].map(Cell::new);
    for Row { path, status } in rows {
        let (state, rest) = match status {
            Status::Judged(judged) => {
                let state = match judged.failure {
                    None => Cell::styled(locale.pick("정상", "ok"), GOOD),
                    Some(_) => Cell::styled(locale.pick("실패", "FAILED"), BAD),
                };
                let (verdict, score) =
                    (words::verdict(judged.verdict, locale), format!("{:.1}", judged.score));
                (
                    state,
                    [
                        Cell::new(&judged.problem),
                        Cell::new(verdict),
                        Cell::number(score),
                        Cell::new(note(judged, locale)),
                    ],
                )
            }
            Status::Unmatched(reason) => (
                Cell::styled(locale.pick("건너뜀", "unmatched"), DOUBTFUL),
                unjudged(words::unmatched(*reason, locale)),
            ),
            Status::Error(message) => {
                let first_line = message.lines().next().unwrap_or_default();
                (Cell::styled(locale.pick("채점 불가", "ERROR"), BAD), unjudged(first_line))
            }
        };
        table.push([state, Cell::new(path.to_string_lossy())].into_iter().chain(rest));
    }
    table
}

fn note(judged: &Judged, locale: Locale) -> String {
    let verdict = match &judged.failure {
        Some(failure) => Some(failure.heading.clone()),
        None => {
            (judged.expected != Verdict::Passed).then(|| tr!(locale, "예상한 결과", "as expected"))
        }
    };
    let caveat = judged.is_examples_only.then(|| tr!(locale, "입출력 예만 채점", "examples only"));
    let warnings = (judged.warnings.iter())
        .filter(|warning| !matches!(warning, Warning::OnlyExamples(_)))
        .map(|warning| words::warning(warning, locale));
    verdict.into_iter().chain(warnings).chain(caveat).collect::<Vec<_>>().join("; ")
}

/// Explains each failure, and ends with the table.
pub fn write_text(out: &mut impl Write, rows: &[Row], locale: Locale) -> io::Result<()> {
    for Row { path, status } in rows {
        let text = match status {
            Status::Judged(Judged { failure: Some(failure), .. }) => failure.to_string(),
            Status::Error(message) if message.contains('\n') => inert(message),
            _ => continue,
        };
        writeln!(
            out,
            "{HEADING}{}{HEADING:#}\n{}\n",
            inert_line(&path.to_string_lossy()),
            text.trim_end()
        )?;
    }
    writeln!(
        out,
        "{}\n{HEADING}{}{HEADING:#}",
        table(rows, locale),
        Counts::of(rows).describe(locale)
    )
}
