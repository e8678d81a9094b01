//! Says why a submission failed. All the text that comes out is inert.

use std::fmt;

use judge_model::Verdict;
use judge_model::finding::{Finding, Refusal};
use judge_model::report::{CaseReport, Report};
use judge_model::value::Excerpt;

use super::escape::{clip_lines, inert_line};
use super::{HEADING, ROW_MARK, diff, findings, hints, rows, words};
use super::{Locale, tr};

const VALUE_LIMIT: usize = 200;
const PRINTED_LINES: usize = 20;
const COMPILER_LINES: usize = 100;

#[derive(Clone)]
pub struct Explanation {
    pub heading: String,
    pub body: String,
}

/// With `{:#}`, the heading is styled.
impl fmt::Display for Explanation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let style = if f.alternate() { HEADING } else { anstyle::Style::new() };
        write!(f, "{style}{}{style:#}\n{}", self.heading, self.body)
    }
}

impl Explanation {
    pub fn with_findings(mut self, found: &[Finding], locale: Locale) -> Explanation {
        let paragraph = |finding| format!("\n\n{}", findings::plain_text(finding, locale));
        self.body.extend(found.iter().map(paragraph));
        self
    }
}

/// `None` for a pass.
pub fn report(report: &Report, locale: Locale) -> Option<Explanation> {
    match &report.refusal {
        Some(cause) => Some(refusal(cause, locale)),
        None => report.first_failure().map(|failure| case(failure, locale)),
    }
}

pub fn refusal(refusal: &Refusal, locale: Locale) -> Explanation {
    Explanation {
        heading: words::verdict(Verdict::CompileError, locale).to_owned(),
        body: clip_lines(&words::refusal(refusal, locale), COMPILER_LINES).join("\n"),
    }
}

pub fn case(case: &CaseReport, locale: Locale) -> Explanation {
    named_case(&words::case(case, locale), case, locale)
}

pub fn named_case(name: &str, case: &CaseReport, locale: Locale) -> Explanation {
    Explanation {
        heading: format!("{name}: {}", words::failure(case, locale)),
        body: details(case, locale),
    }
}

/// Leaves out the values and the prints; `None` if nothing else is left to say.
pub fn briefly(report: &Report, first_number: usize, locale: Locale) -> Option<Explanation> {
    let (number, case) = (first_number..).zip(&report.cases).find(|(_, case)| case.has_failed())?;
    brief_case(&tr!(locale, "테스트 {number}", "Test {number}"), case, locale)
}

pub fn brief_case(name: &str, case: &CaseReport, locale: Locale) -> Option<Explanation> {
    let heading = format!("{name}: {}", words::failure(case, locale));
    let rows = [difference(case, locale), hint_rows(case, locale)].concat();
    (!rows.is_empty()).then(|| Explanation { heading, body: rows.join("\n") })
}

pub fn arguments(case: &CaseReport) -> String {
    if case.query.is_some() {
        return rows::sizes(case);
    } else if let Some(stdin) = &case.stdin {
        return stdin.preview(VALUE_LIMIT);
    }
    let assign = |(name, value): &(_, Excerpt)| format!("{name} = {}", value.preview(VALUE_LIMIT));
    case.input.iter().map(assign).collect::<Vec<_>>().join(", ")
}

/// The input and both answers.
pub fn values(case: &CaseReport, locale: Locale) -> String {
    if let Some(query) = &case.query {
        // Only the tables of a generated case are too long to read.
        let most = if case.recipe.is_some() { rows::FEW } else { rows::MANY };
        return rows::values(case, query, most, locale);
    }
    let mut rows = vec![
        row(locale.pick("입력값", "Input"), &arguments(case)),
        row(locale.pick("기댓값", "Expected"), &case.expected.preview(VALUE_LIMIT)),
    ];
    rows.extend(
        case.actual
            .as_ref()
            .map(|actual| row(locale.pick("결괏값", "Actual"), &actual.preview(VALUE_LIMIT))),
    );
    rows.join("\n")
}

/// The values, where they part, the prints, and hints.
pub fn details(case: &CaseReport, locale: Locale) -> String {
    let mut rows = vec![values(case, locale)];
    rows.extend(difference(case, locale));
    for (label, text) in [
        (locale.pick("출력", "Output"), &case.stdout),
        (locale.pick("에러 출력", "Error output"), &case.stderr),
    ] {
        let lines = clip_lines(text, PRINTED_LINES);
        rows.extend((!lines.is_empty()).then(|| format!("{label}{}", ROW_MARK.trim_end())));
        rows.extend(lines.iter().map(|line| format!("    {line}")));
    }
    rows.extend(hint_rows(case, locale));
    rows.join("\n")
}

fn difference(case: &CaseReport, locale: Locale) -> Vec<String> {
    if let Some(query) = &case.query {
        return rows::difference(query, locale);
    }
    let Some(difference) = &case.difference else { return Vec::new() };
    let place = diff::place(difference, locale);
    let lines = diff::lines(difference, locale).map(|line| format!("    {}", inert_line(&line)));
    [row(locale.pick("첫 차이", "First difference"), &place)].into_iter().chain(lines).collect()
}

fn hint_rows(case: &CaseReport, locale: Locale) -> Vec<String> {
    hints::for_case(case, locale)
        .iter()
        .map(|hint| row(locale.pick("도움말", "Hint"), hint))
        .collect()
}

fn row(label: &str, text: &str) -> String {
    format!("{label}{ROW_MARK}{}", inert_line(text))
}
