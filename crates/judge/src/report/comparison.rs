//! The table of `judge compare`.

use std::time::Duration;

use judge_model::Verdict;
use judge_model::report::{CaseReport, Report};

use super::Locale;
use super::table::{Cell, Table};
use super::{BAD, figures, words};

/// Three columns for each solution: time, its ratio to the fastest that passed, and memory.
pub fn table(solutions: &[(String, Report)], locale: Locale) -> Table {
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
        table.push(row(&words::case(case, locale), &results));
    }
    let totals: Vec<_> =
        reports().map(|report| measure(report, Some(&report.cases), locale)).collect();
    table.push(row(locale.pick("합계", "Total"), &totals));
    let scores = reports().flat_map(|report| {
        [Cell::number(format!("{:.1}", report.score())), Cell::new(""), Cell::new("")]
    });
    table.push([Cell::new(locale.pick("점수", "Score"))].into_iter().chain(scores));
    table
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
