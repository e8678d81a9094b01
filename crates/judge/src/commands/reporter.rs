//! Shows one solution's cases as they end, and then its report in the format asked for.

use std::borrow::Cow;
use std::io::{self, Stdout};
use std::path::Path;

use anstream::AutoStream;
use judge_engine::{Event, Scope};
use judge_model::Verdict;
use judge_model::finding::Finding;
use judge_model::report::Report;
use judge_report::rerun::Rerun;
use judge_report::site::Site;
use judge_report::summary::{Judged, Row, Status};
use judge_report::{Locale, github, json, junit, saved};
use judge_run::Cancel;

use super::cli::{Format, Options};
use super::failure::Result;
use super::{Ending, console};

pub struct Reporter<'a> {
    site: Site<AutoStream<Stdout>>,
    scope: Scope,
    format: Format,
    locale: Locale,
    rerun: Option<Rerun>,
    /// During an exam, nothing says why a case failed.
    holds_back: bool,
    /// Thrown once nothing can be written.
    cancel: &'a Cancel,
    shown: io::Result<()>,
}

impl<'a> Reporter<'a> {
    pub fn new(
        file: Option<&Path>,
        scope: Scope,
        options: &Options,
        cancel: &'a Cancel,
    ) -> Reporter<'a> {
        let (format, locale) = (options.format, options.locale());
        let site = Site::new(anstream::stdout(), locale, scope);
        let language = options.language.map(|language| language.name);
        let rerun = file.map(|file| Rerun::new(file, options.problem.as_deref(), language));
        Reporter { site, scope, format, locale, rerun, holds_back: false, cancel, shown: Ok(()) }
    }

    pub fn counting_from(mut self, number: usize) -> Self {
        self.site.first_number = number;
        self
    }

    pub fn holding_back(mut self, holds_back: bool) -> Self {
        (self.holds_back, self.site.explains) = (holds_back, !holds_back);
        self
    }

    pub fn on_event(&mut self, event: &Event<'_>) {
        console::on_event(event, self.locale);
        if self.format == Format::Text && self.shown.is_ok() {
            self.shown = self.site.on_event(event).inspect_err(|_| self.cancel.cancel());
        }
    }

    /// Ends the site's part of a text report.
    pub fn end_cases(&mut self, report: Result<Report, judge_engine::Error>) -> Result<Report> {
        std::mem::replace(&mut self.shown, Ok(()))?;
        let report = report?;
        if self.format == Format::Text {
            self.site.finish(&report)?;
        }
        Ok(report)
    }

    pub fn on_finding(&mut self, finding: &Finding) {
        if self.format == Format::Text && self.shown.is_ok() && !self.holds_back {
            let shown = self.site.finding(finding, self.rerun.as_ref());
            self.shown = shown.inspect_err(|_| self.cancel.cancel());
        }
    }

    pub fn on_saved_cases(&mut self, file: &Path, report: &Report) {
        if self.format == Format::Text && self.shown.is_ok() {
            let (out, cases) = (&mut anstream::stdout(), &self.visible(report).saved_cases);
            self.shown = saved::write_text(out, file, cases, self.scope, self.locale);
        }
    }

    pub fn finish(self, report: &Report, solution: &Path) -> Result<Ending> {
        let report = &*self.visible(report);
        let Reporter { format, locale, shown, .. } = self;
        shown?;
        match format {
            Format::Text => {}
            Format::Json => json::write_report(io::stdout(), report, locale)?,
            Format::Junit => {
                junit::write_report(io::stdout(), &solution.to_string_lossy(), report, locale)?
            }
        }
        let status = Status::Judged(Judged::of(report, Verdict::Passed, locale));
        github::publish(&[Row { path: solution.to_owned(), status }], locale)?;
        Ok(Ending::passed_if(report.verdict() == Verdict::Passed))
    }

    fn visible<'r>(&self, report: &'r Report) -> Cow<'r, Report> {
        let mut report = Cow::Borrowed(report);
        if self.holds_back {
            let Report { cases, saved_cases, findings, .. } = report.to_mut();
            findings.clear();
            cases.iter_mut().chain(saved_cases).for_each(|case| case.hints.clear());
        }
        report
    }
}
