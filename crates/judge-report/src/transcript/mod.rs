//! Words a report in both languages, as the history keeps it and the workbench shows it.

mod exhibit;
mod shown;
mod text;

use judge_history::Transcript;
use judge_history::transcript::{Mark, Plot, Remark};
use judge_model::Verdict;
use judge_model::finding::{Finding, Growth, Refusal, Timing};
use judge_model::problem::Problem;
use judge_model::report::{CaseReport, Report};
use judge_run::Source;

use crate::{Locale, findings, saved, words};
pub use exhibit::exhibit;
pub use shown::{drawn, printed, spelled, table};
pub use text::write_text;

pub fn of(report: &Report, problem: &Problem, source: &Source) -> Transcript {
    let failure = match report.first_failure() {
        Some(case) => Some((case, Locale::both(|locale| words::case(case, locale)))),
        None => (report.saved_cases.iter().find(|case| case.has_failed()))
            .map(|case| (case, Locale::both(|locale| saved::name(case, locale)))),
    };
    Transcript {
        warnings: (report.warnings.iter())
            .map(|warning| Locale::both(|locale| words::warning(warning, locale)))
            .collect(),
        refusal: (report.refusal.as_ref())
            .map(|refusal| Locale::both(|locale| crate::explain::refusal(refusal, locale).body)),
        refused_line: match &report.refusal {
            Some(Refusal::Compiler(output)) => refused_line(output, &source.name),
            _ => None,
        },
        is_examples_only: report.is_examples_only,
        cases: report.cases.iter().map(mark).collect(),
        failure: failure.map(|(case, name)| exhibit(name, case, problem)),
        findings: report.findings.iter().map(|finding| remark(finding, report, problem)).collect(),
    }
}

pub fn mark(case: &CaseReport) -> Mark {
    let CaseReport { group, number, verdict, memory_bytes, .. } = *case;
    let time_ms = case.time.map(|time| time.as_micros() as f64 / 1e3);
    Mark { group, number, verdict, time_ms, memory_bytes }
}

pub fn remark(finding: &Finding, report: &Report, problem: &Problem) -> Remark {
    let heading = Locale::both(|locale| findings::heading(finding, locale));
    Remark {
        kind: findings::kind(finding).to_owned(),
        message: Locale::both(|locale| findings::message(finding, locale)),
        line: finding.line().map(|line| (line.number, line.text.clone())),
        exhibit: match finding {
            Finding::SmallestInput { case, .. } => Some(exhibit(heading.clone(), case, problem)),
            _ => None,
        },
        plot: match finding {
            Finding::Growth(growth) => Some(plot(growth, report)),
            _ => None,
        },
        heading,
    }
}

fn plot(growth: &Growth, report: &Report) -> Plot {
    let points =
        |timings: &[Timing]| timings.iter().map(|it| (it.size, it.time.as_secs_f64())).collect();
    let is_short = growth.timings.last().is_some_and(|last| last.size < growth.needed);
    let timed_out = report.cases.iter().rfind(|case| case.verdict == Verdict::TimeLimit);
    Plot {
        measured: points(&growth.timings),
        projected: growth.projected_time().filter(|time| is_short && time.is_finite()),
        needed: growth.needed,
        reference: points(&growth.reference_timings),
        limit: timed_out.map(|case| case.limits.time.as_secs_f64()),
    }
}

/// The first place in the file that a compiler's `output` names, unless that may be a warning's.
fn refused_line(output: &str, file: &str) -> Option<usize> {
    let has = |text: &str, word| text.to_lowercase().contains(word);
    let has_warnings = has(output, "warning");
    let mut errors = output.lines().filter(|line| !has_warnings || has(line, "error"));
    errors.find_map(|line| {
        let (_, rest) = line.split_once(file)?;
        let rest = [":", "(", "\", line "].iter().find_map(|mark| rest.strip_prefix(mark))?;
        rest.split(|letter: char| !letter.is_ascii_digit()).next()?.parse().ok()
    })
}

#[test]
fn a_compilers_line_is_that_of_its_first_error() {
    for (output, line) in [
        ("  File \"a.py\", line 3\nSyntaxError: invalid syntax", Some(3)),
        ("a.py: In function f:\na.py:2:1: warning: unused\na.py:7:5: error: no", Some(7)),
        ("a.py(4,9): error CS1002: ; expected", Some(4)),
        ("warning: unused\n --> a.py:2:1\nerror: no\n --> a.py:7:5", None),
        ("/usr/include/x.h:9: error: no", None),
    ] {
        assert_eq!(refused_line(output, "a.py"), line, "{output}");
    }
}
