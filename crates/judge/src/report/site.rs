//! The text reports, in the shapes of the site's 제출 후 채점하기 and 코드 실행.

use std::io::{self, Write};

use judge_engine::{Event, Scope};
use judge_model::Verdict;
use judge_model::problem::Group;
use judge_model::report::{CaseReport, Report};
use judge_model::value::Excerpt;

use super::escape::{clip_lines, inert};
use super::{BAD, DOUBTFUL, GOOD, HEADING, ROW_MARK, explain, figures, words};
use super::{Locale, tr};

const VALUE_LIMIT: usize = Excerpt::SIZE;
const PRINTED_LINES: usize = 200;

pub struct Site<W> {
    out: W,
    locale: Locale,
    scope: Scope,
    cases_shown: usize,
}

impl<W: Write> Site<W> {
    pub fn new(out: W, locale: Locale, scope: Scope) -> Site<W> {
        Site { out, locale, scope, cases_shown: 0 }
    }

    pub fn on_event(&mut self, event: &Event<'_>) -> io::Result<()> {
        match (event, self.scope) {
            (Event::CaseEnded(case), Scope::Samples) => self.sample(case),
            (Event::CaseEnded(case), _) => self.scored_case(case),
            (Event::Started, Scope::All) => {
                writeln!(self.out, "{}", self.locale.pick("채점을 시작합니다.", "Grading started."))
            }
            _ => Ok(()),
        }
    }

    /// Shows a report that is already whole.
    pub fn replay(&mut self, report: &Report) -> io::Result<()> {
        if report.refusal.is_none() {
            self.on_event(&Event::Started)?;
        }
        report.cases.iter().try_for_each(|case| self.on_event(&Event::CaseEnded(case)))?;
        self.finish(report)
    }

    pub fn finish(&mut self, report: &Report) -> io::Result<()> {
        if let Some(refusal) = &report.refusal {
            return writeln!(self.out, "{:#}", explain::refusal(refusal, self.locale));
        }
        let explanation = if self.scope == Scope::Samples {
            self.tally(report)?;
            // The cases' own rows have just shown the values and the prints.
            explain::briefly(report, self.locale)
        } else {
            self.scores(report)?;
            explain::report(report, self.locale)
        };
        explanation.map_or(Ok(()), |explanation| writeln!(self.out, "\n{explanation:#}"))
    }

    fn scored_case(&mut self, case: &CaseReport) -> io::Result<()> {
        let locale = self.locale;
        if case.number == 1 {
            let group = words::group(case.group, locale);
            writeln!(self.out, "{}", tr!(locale, "{group}  테스트", "{group} tests"))?;
        }
        let detail = match case.time {
            Some(time) => {
                format!("{}, {}", figures::milliseconds(time), figures::bytes(case.memory_bytes))
            }
            None => words::failure(case, locale),
        };
        let (style, word) = match case.verdict {
            Verdict::Passed => (GOOD, locale.pick("통과", "Passed")),
            _ => (BAD, locale.pick("실패", "Failed")),
        };
        writeln!(
            self.out,
            "{} {}{ROW_MARK}{style}{word} ({detail}){style:#}",
            locale.pick("테스트", "Test"),
            case.number
        )
    }

    fn scores(&mut self, report: &Report) -> io::Result<()> {
        writeln!(self.out, "{}", self.locale.pick("채점 결과", "Result"))?;
        for group in Group::ALL
            .into_iter()
            .filter(|group| report.cases.iter().any(|case| case.group == *group))
        {
            writeln!(
                self.out,
                "{}: {:.1}",
                words::group(group, self.locale),
                report.score_of(&[group]).min(report.score())
            )?;
        }
        writeln!(
            self.out,
            "{HEADING}{}: {:.1} / 100.0{HEADING:#}",
            self.locale.pick("합계", "Total"),
            report.score()
        )?;
        if !report.is_examples_only {
            return Ok(());
        }
        let caveat = self.locale.pick(
            "입출력 예만 채점한 점수입니다. 숨은 테스트 케이스에서는 실패할 수 있습니다.",
            "This score covers the examples only. The site's hidden cases may still fail.",
        );
        writeln!(self.out, "{DOUBTFUL}{caveat}{DOUBTFUL:#}")
    }

    fn sample(&mut self, case: &CaseReport) -> io::Result<()> {
        let locale = self.locale;
        self.cases_shown += 1;
        writeln!(self.out, "{} {}", locale.pick("테스트", "Test"), self.cases_shown)?;
        let input: Vec<_> =
            case.input.iter().map(|(_, argument)| argument.preview(VALUE_LIMIT)).collect();
        self.row(locale.pick("입력값", "Input"), &inert(&input.join(", ")))?;
        self.row(locale.pick("기댓값", "Expected"), &inert(&case.expected.preview(VALUE_LIMIT)))?;

        let compact = |value: &Excerpt| inert(&value.compact_preview(VALUE_LIMIT));
        let (style, result) = match (case.verdict, case.actual.as_ref().map(compact)) {
            (Verdict::Passed, _) => {
                (GOOD, tr!(locale, "테스트를 통과하였습니다.", "The test passed."))
            }
            (_, Some(actual)) => {
                let expected = compact(&case.expected);
                (
                    BAD,
                    tr!(
                        locale,
                        "실행한 결괏값 {actual}이 기댓값 {expected}과 다릅니다.",
                        "The result {actual} differs from the expected {expected}."
                    ),
                )
            }
            (_, None) => (BAD, words::failure(case, locale)),
        };
        self.row(locale.pick("실행 결과", "Result"), &format!("{style}{result}{style:#}"))?;

        let printed =
            [&case.stdout, &case.stderr].map(|text| clip_lines(text, PRINTED_LINES)).concat();
        if printed.is_empty() {
            Ok(())
        } else {
            self.row(locale.pick("출력", "Output"), &printed.join("\n"))
        }
    }

    fn tally(&mut self, report: &Report) -> io::Result<()> {
        let total = report.cases.len();
        let passed = report.cases.iter().filter(|case| case.verdict == Verdict::Passed).count();
        writeln!(self.out, "{} (~˘▾˘)~", self.locale.pick("테스트 결과", "Test results"))?;
        writeln!(
            self.out,
            "{HEADING}{}{HEADING:#}",
            tr!(self.locale, "{total}개 중 {passed}개 성공", "{passed} of {total} passed")
        )
    }

    fn row(&mut self, label: &str, text: &str) -> io::Result<()> {
        writeln!(self.out, "{label}{ROW_MARK}{text}")
    }
}
