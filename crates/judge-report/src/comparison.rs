//! The text report of `judge compare`.

use std::io::{self, Write};
use std::time::Duration;

use judge_model::Verdict;
use judge_model::report::{CaseReport, Report};

use super::Locale;
use super::table::{Cell, Table};
use super::{BAD, HEADING, explain, figures, findings, words};

/// A row is labelled by its input if that has no more characters than this.
const SHORT_INPUT: usize = 28;

/// With `has_reference`, the last of the named `solutions` is the problem's reference.
pub fn write_text(
    out: &mut impl Write,
    solutions: &[(String, Report)],
    has_reference: bool,
    locale: Locale,
) -> io::Result<()> {
    write!(out, "{}", table(solutions, has_reference, locale))?;
    for (name, report) in solutions {
        match explain::report(report, locale) {
            Some(why) => writeln!(out, "\n{name}: {why:#}")?,
            None if report.findings.is_empty() => {}
            None => writeln!(out, "\n{HEADING}{name}{HEADING:#}")?,
        }
        for finding in &report.findings {
            writeln!(out, "{}", findings::body(finding, None, locale))?;
        }
    }
    Ok(())
}

/// Three columns for each solution: time, its ratio to the fastest that passed, and memory.
fn table(solutions: &[(String, Report)], has_reference: bool, locale: Locale) -> Table {
    let columns = solutions.iter().flat_map(|(name, _)| {
        [name.as_str(), locale.pick("배율", "Ratio"), locale.pick("메모리", "Memory")]
    });
    let mut table =
        Table::new(&[locale.pick("테스트", "Case")].into_iter().chain(columns).collect::<Vec<_>>());
    let reports = || solutions.iter().map(|(_, report)| report);

    let longest = reports()
        .map(|report| &report.cases[..])
        .max_by_key(|cases| cases.len())
        .unwrap_or_default();
    for (index, case) in longest.iter().enumerate() {
        let results: Vec<_> = reports()
            .map(|report| measure(report, report.cases.get(index..=index), locale))
            .collect();
        table.push(row(&label(case, locale), &results));
    }
    let totals: Vec<_> =
        reports().map(|report| measure(report, Some(&report.cases), locale)).collect();
    table.push(row(locale.pick("합계", "Total"), &totals));
    let mut push_figures = |label: &str, figures: Vec<String>| {
        let cells =
            figures.iter().flat_map(|figure| [Cell::number(figure), Cell::new(""), Cell::new("")]);
        table.push([Cell::new(label)].into_iter().chain(cells));
    };
    let scores = reports().map(|report| format!("{:.1}", report.score()));
    push_figures(locale.pick("점수", "Score"), scores.collect());

    let mut rates: Vec<_> = reports().map(|report| Some(report.growth()?.rate)).collect();
    if let Some(last) = rates.last_mut().filter(|_| has_reference) {
        *last = reports().find_map(|report| report.growth()?.reference_rate);
    }
    if rates.iter().any(Option::is_some) {
        let cell =
            |rate: Option<_>| rate.map_or("-".to_owned(), |rate| findings::rate(rate, locale));
        push_figures(locale.pick("증가 속도", "Growth"), rates.into_iter().map(cell).collect());
    }
    table
}

fn label(case: &CaseReport, locale: Locale) -> String {
    let input = explain::arguments(case);
    if input.chars().count() <= SHORT_INPUT { input } else { words::case(case, locale) }
}

/// The time in all and the peak memory of these cases, or why there are none to give.
fn measure(
    report: &Report,
    cases: Option<&[CaseReport]>,
    locale: Locale,
) -> Result<(Duration, u64), &'static str> {
    let cases = cases
        .filter(|_| report.refusal.is_none())
        .ok_or(words::verdict(Verdict::CompileError, locale))?;
    cases.iter().try_fold((Duration::ZERO, 0), |(total, peak), case| {
        match (case.verdict, case.time) {
            (Verdict::Passed, Some(time)) => Ok((total + time, case.memory_bytes.max(peak))),
            (verdict, _) => Err(words::verdict(verdict, locale)),
        }
    })
}

fn row(label: &str, results: &[Result<(Duration, u64), &str>]) -> Vec<Cell> {
    let nanoseconds = |time: Duration| time.as_nanos().max(1) as f64;
    let fastest = results.iter().flatten().map(|(time, _)| *time).min().unwrap_or_default();
    let cells = results.iter().flat_map(|result| match *result {
        Ok((time, memory)) => {
            let ratio = format!("{:.1}x", nanoseconds(time) / nanoseconds(fastest));
            [figures::milliseconds(time), ratio, figures::bytes(memory)].map(Cell::number)
        }
        Err(verdict) => [Cell::styled(verdict, BAD), Cell::number("-"), Cell::number("-")],
    });
    [Cell::new(label)].into_iter().chain(cells).collect()
}
