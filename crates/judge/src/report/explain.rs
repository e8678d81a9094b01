//! Says why a submission failed. All the text that comes out is inert.

use std::fmt;

use super::{HEADING, ROW_MARK, diff, hints, words};
use crate::finding::Refusal;
use crate::judging::{CaseReport, Report};
use crate::locale::{Locale, tr};
use crate::problem::Problem;
use crate::text::{clip_lines, inert_line};
use crate::verdict::Verdict;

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

/// `None` for a pass.
pub fn report(report: &Report, locale: Locale) -> Option<Explanation> {
    match &report.refusal {
        Some(cause) => Some(refusal(cause, locale)),
        None => report.first_failure().map(|failure| case(report, failure, locale)),
    }
}

pub fn refusal(refusal: &Refusal, locale: Locale) -> Explanation {
    Explanation {
        heading: words::verdict(Verdict::CompileError, locale).to_owned(),
        body: clip_lines(&refusal.describe(locale), COMPILER_LINES).join("\n"),
    }
}

pub fn case(report: &Report, case: &CaseReport, locale: Locale) -> Explanation {
    Explanation {
        heading: format!("{}: {}", words::case(case, locale), words::failure(case, locale)),
        body: details(&report.problem, case, report.reads_input, locale),
    }
}

/// Leaves out the values and the prints; `None` if nothing else is left to say.
pub fn briefly(report: &Report, locale: Locale) -> Option<Explanation> {
    let (number, case) =
        (1..).zip(&report.cases).find(|(_, case)| case.verdict != Verdict::Passed)?;
    let failure = words::failure(case, locale);
    let heading = tr!(locale, "테스트 {number}: {failure}", "Test {number}: {failure}");
    let rows =
        [difference(&report.problem, case, locale), hint_rows(case, report.reads_input, locale)]
            .concat();
    (!rows.is_empty()).then(|| Explanation { heading, body: rows.join("\n") })
}

/// The input, both answers, where they part, the prints, and hints.
pub fn details(problem: &Problem, case: &CaseReport, reads_input: bool, locale: Locale) -> String {
    let arguments = problem.signature.params.iter().zip(&case.example.input);
    let input: Vec<_> = arguments
        .map(|(param, value)| format!("{} = {}", param.name, value.preview(VALUE_LIMIT)))
        .collect();
    let mut rows = vec![
        row(locale.pick("입력값", "Input"), &input.join(", ")),
        row(locale.pick("기댓값", "Expected"), &case.example.expected.preview(VALUE_LIMIT)),
    ];
    rows.extend(
        case.call
            .value()
            .map(|actual| row(locale.pick("결괏값", "Actual"), &actual.preview(VALUE_LIMIT))),
    );
    rows.extend(difference(problem, case, locale));
    for (label, text) in [
        (locale.pick("출력", "Output"), &case.call.stdout),
        (locale.pick("에러 출력", "Error output"), &case.call.stderr),
    ] {
        let lines = clip_lines(text, PRINTED_LINES);
        rows.extend((!lines.is_empty()).then(|| format!("{label}{}", ROW_MARK.trim_end())));
        rows.extend(lines.iter().map(|line| format!("    {line}")));
    }
    rows.extend(hint_rows(case, reads_input, locale));
    rows.join("\n")
}

fn difference(problem: &Problem, case: &CaseReport, locale: Locale) -> Vec<String> {
    let found = case.call.value().and_then(|actual| {
        diff::describe(&problem.comparison, &case.example.expected, actual, locale)
    });
    let Some((place, lines)) = found else { return Vec::new() };
    let lines = lines.iter().map(|line| format!("    {}", inert_line(line)));
    [row(locale.pick("첫 차이", "First difference"), &place)].into_iter().chain(lines).collect()
}

fn hint_rows(case: &CaseReport, reads_input: bool, locale: Locale) -> Vec<String> {
    hints::for_case(case, reads_input, locale)
        .iter()
        .map(|hint| row(locale.pick("도움말", "Hint"), hint))
        .collect()
}

fn row(label: &str, text: &str) -> String {
    format!("{label}{ROW_MARK}{}", inert_line(text))
}
