//! JUnit XML: a test for each case of a submission, or for each file of a repository.

use std::io::Write;

use anyhow::Result;
use quick_junit::{NonSuccessKind, TestCase, TestCaseStatus, TestSuite};

use super::explain::{self, Explanation};
use super::summary::{Row, Status};
use super::words;
use crate::judging::Report;
use crate::locale::Locale;
use crate::text::{inert, inert_line};
use crate::verdict::Verdict;

pub fn write_report(out: impl Write, name: &str, report: &Report, locale: Locale) -> Result<()> {
    let refusal = report.refusal.iter().map(|refusal| {
        TestCase::new("compile", failure(Verdict::CompileError, &explain::refusal(refusal, locale)))
    });
    let cases = report.cases.iter().map(|case| {
        let status = match case.verdict {
            Verdict::Passed => TestCaseStatus::success(),
            verdict => failure(verdict, &explain::case(report, case, locale)),
        };
        let mut test = TestCase::new(words::case(case, locale), status);
        test.time = case.call.time();
        [test.system_out, test.system_err] = [&case.call.stdout, &case.call.stderr]
            .map(|text| (!text.is_empty()).then(|| inert(text).into()));
        test
    });
    let tests = refusal.chain(cases).map(|test| in_class(test, &report.problem.id));
    write(out, name, tests)
}

pub fn write_rows(out: impl Write, rows: &[Row]) -> Result<()> {
    let test = |Row { path, status }: &Row| {
        let name = inert_line(&path.to_string_lossy());
        let (mut status, message) = match status {
            Status::Judged(judged) => {
                let status = judged
                    .failure
                    .as_ref()
                    .map_or_else(TestCaseStatus::success, |why| failure(judged.verdict, why));
                let mut test = TestCase::new(name, status);
                test.set_time(judged.time);
                return in_class(test, &judged.problem);
            }
            Status::Unmatched(reason) => (TestCaseStatus::skipped(), *reason),
            Status::Error(message) => {
                (TestCaseStatus::non_success(NonSuccessKind::Error), message.as_str())
            }
        };
        status.set_message(inert(message));
        in_class(TestCase::new(name, status), "unjudged")
    };
    write(out, "solutions", rows.iter().map(test))
}

fn in_class(mut test: TestCase, class: &str) -> TestCase {
    test.set_classname(inert_line(class));
    test
}

fn failure(verdict: Verdict, explanation: &Explanation) -> TestCaseStatus {
    let mut status = TestCaseStatus::non_success(NonSuccessKind::Failure);
    status
        .set_type(verdict.name())
        .set_message(&explanation.heading)
        .set_description(&explanation.body);
    status
}

fn write(mut out: impl Write, name: &str, tests: impl Iterator<Item = TestCase>) -> Result<()> {
    let mut suite = TestSuite::new(inert_line(name));
    suite.add_test_cases(tests);
    let mut report = quick_junit::Report::new("judge");
    report.add_test_suite(suite);
    Ok(out.write_all(report.to_string()?.as_bytes())?)
}
