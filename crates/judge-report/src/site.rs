//! The text reports, in the shapes of the site's 제출 후 채점하기 and 코드 실행.

use std::io::{self, Write};

use judge_engine::{Event, Scope};
use judge_model::Verdict;
use judge_model::finding::Finding;
use judge_model::problem::Group;
use judge_model::report::{CaseReport, Report};
use judge_model::value::Excerpt;

use super::rerun::Rerun;
use super::{BAD, DOUBTFUL, GOOD, HEADING, ROW_MARK, explain, figures, findings, sample, words};
use super::{Locale, tr};

pub struct Site<W> {
    out: W,
    locale: Locale,
    scope: Scope,
    /// Of the first sample.
    pub first_number: usize,
    /// Whether a failure is explained below the score.
    pub explains: bool,
    cases_shown: usize,
    /// The input of the failure that was explained below the score.
    explained: Vec<(String, Excerpt)>,
}

impl<W: Write> Site<W> {
    pub fn new(out: W, locale: Locale, scope: Scope) -> Site<W> {
        Site {
            out,
            locale,
            scope,
            first_number: 1,
            explains: true,
            cases_shown: 0,
            explained: Vec::new(),
        }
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
        self.finish(report)?;
        report.findings.iter().try_for_each(|finding| self.finding(finding, None))
    }

    pub fn finding(&mut self, finding: &Finding, rerun: Option<&Rerun>) -> io::Result<()> {
        match finding {
            Finding::SmallestInput { case, .. } if case.input == self.explained => {
                let command = findings::rerun_row(finding, rerun, self.locale);
                command.map_or(Ok(()), |command| writeln!(self.out, "{command}"))
            }
            _ => writeln!(self.out, "\n{}", findings::text(finding, rerun, self.locale)),
        }
    }

    pub fn finish(&mut self, report: &Report) -> io::Result<()> {
        if let Some(refusal) = &report.refusal {
            return writeln!(self.out, "{:#}", explain::refusal(refusal, self.locale));
        }
        self.explained = report.first_failure().map_or(Vec::new(), |case| case.input.clone());
        let explanation = if self.scope == Scope::Samples {
            self.tally(report)?;
            // The cases' own rows have just shown the values and the prints.
            explain::briefly(report, self.first_number, self.locale)
        } else {
            self.scores(report)?;
            explain::report(report, self.locale)
        };
        let explanation = explanation.filter(|_| self.explains);
        explanation.map_or(Ok(()), |explanation| writeln!(self.out, "\n{explanation:#}"))
    }

    fn scored_case(&mut self, case: &CaseReport) -> io::Result<()> {
        let locale = self.locale;
        if case.number == 1 {
            let group = words::group(case.group, locale);
            writeln!(self.out, "{}", tr!(locale, "{group}  테스트", "{group} tests"))?;
        }
        let detail = match case.time {
            // The server's memory is not the query's.
            Some(time) if case.query.is_some() => figures::milliseconds(time),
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
        writeln!(self.out, "{DOUBTFUL}{}{DOUBTFUL:#}", words::examples_only(self.locale))
    }

    fn sample(&mut self, case: &CaseReport) -> io::Result<()> {
        let number = self.first_number + self.cases_shown;
        self.cases_shown += 1;
        let name = format!("{} {number}", self.locale.pick("테스트", "Test"));
        sample::write(&mut self.out, &name, case, self.locale)
    }

    fn tally(&mut self, report: &Report) -> io::Result<()> {
        writeln!(self.out, "{} (~˘▾˘)~", self.locale.pick("테스트 결과", "Test results"))?;
        writeln!(self.out, "{HEADING}{}{HEADING:#}", sample::tally(&report.cases, self.locale))
    }
}
