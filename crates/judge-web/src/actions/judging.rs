//! One run, shown on its page as it goes.

use judge_engine::rerun::{self, Choice};
use judge_engine::{Error, Event, Request, Scope, Settings};
use judge_history::Channel;
use judge_model::Message;
use judge_model::finding::Finding;
use judge_model::problem::OwnCase;
use judge_model::report::{CaseReport, Report};
use judge_report::recorder::Recorder;
use judge_report::{errors, sample, tr, transcript, words};
use judge_run::Source;
use maud::html;

use super::feed::{Feed, RESULTS, STATUS, SUBMISSIONS};
use crate::pages::problem;
use crate::past::Past;
use crate::runs::Ticket;
use crate::task::Task;
use crate::views::results::Results;
use crate::views::{Tone, marks, notice, status, submissions};
use crate::visit::Visit;

pub struct Judging {
    pub visit: Visit,
    pub task: Task,
    pub source: Source,
    pub scope: Scope,
    pub ticket: Ticket,
}

impl Judging {
    pub fn run(self, feed: Feed) {
        let mut recorder = Recorder::start(&self.task.problem, Channel::Workbench);
        // A faulty file of cases costs no verdict.
        let own_cases = self.task.own_cases(&self.visit);
        let view = Results::of(&self.visit, &self.task, recorder.is_in_exam());
        let report = match self.judge(&feed, &view, own_cases.as_deref().unwrap_or_default()) {
            Ok(report) => report,
            Err(error) => return self.give_up(&feed, &error),
        };
        let warning = own_cases.err().map(|trouble| trouble.message);
        if self.scope == Scope::All {
            return self.conclude(feed, &view, report, warning, &mut recorder);
        }
        warning.inspect(|it| feed.append(RESULTS, notice(Tone::Doubtful, &self.visit.say(it))));
        match &report.refusal {
            Some(_) => {
                feed.fill(STATUS, status::verdict(&self.visit, report.verdict(), None));
                feed.fill(
                    RESULTS,
                    view.transcript(&transcript::of(&report, &self.task.problem, &self.source)),
                );
            }
            None => {
                let tally = sample::tally(
                    &[report.cases.clone(), report.saved_cases.clone()].concat(),
                    self.visit.locale,
                );
                feed.fill(STATUS, status::ended(Tone::of(report.verdict()), &tally));
            }
        }
    }

    fn request(&self) -> Request<'_> {
        let Settings { explains, .. } = self.visit.app.settings;
        let explains = explains && self.scope == Scope::All;
        let settings = Settings { explains, keeps_whole_values: false, ..self.visit.app.settings };
        let (problem, source) = (&*self.task.problem, Some(&self.source));
        Request { problem, source, scope: self.scope, settings }
    }

    /// The problem's cases, and then the user's own.
    fn judge(
        &self,
        feed: &Feed,
        view: &Results<'_>,
        own_cases: &[OwnCase],
    ) -> Result<Report, Error> {
        let (visit, request, cancel) = (&self.visit, self.request(), &self.ticket.cancel);
        let (problem, total) = (request.problem, request.cases().len());
        let show = |name: String, case: &CaseReport| {
            let exhibit = transcript::exhibit(Message::verbatim(name), case, problem);
            feed.append(RESULTS, view.sample(&exhibit));
        };
        let mut ended = 0;
        let mut report = visit.app.engine.submit(&request, cancel, &mut |event| match event {
            Event::Generating => {
                let text = visit.pick(
                    "테스트 케이스를 만드는 중 (처음 한 번만)",
                    "Generating the cases (first use only)",
                );
                feed.fill(STATUS, status::busy(text));
            }
            Event::Warned(warning) => {
                feed.append(RESULTS, notice(Tone::Doubtful, &words::warning(warning, visit.locale)))
            }
            Event::Started => feed.fill(STATUS, status::progress(visit, 0, total)),
            Event::CaseEnded(case) => {
                ended += 1;
                feed.fill(STATUS, status::progress(visit, ended, total));
                match self.scope {
                    Scope::Samples => {
                        show(tr!(visit.locale, "테스트 {ended}", "Test {ended}"), case)
                    }
                    _ => feed.append(RESULTS, marks::line(visit, &transcript::mark(case))),
                }
            }
        })?;
        if report.refusal.is_none() && !own_cases.is_empty() {
            let choices: Vec<_> = own_cases.iter().map(Choice::Own).collect();
            let (source, settings) = (&self.source, request.settings);
            let own = rerun::Request { problem, source, choices: &choices, settings };
            let rerun = visit.app.engine.rerun(&own, cancel, &mut |event| {
                if let (Event::CaseEnded(case), Scope::Samples) = (event, self.scope) {
                    let number = case.number;
                    show(tr!(visit.locale, "내 케이스 {number}", "My case {number}"), case);
                }
            });
            report.saved_cases = rerun?.cases;
        }
        Ok(report)
    }

    /// Records a submission, shows its score, and looks for why it failed.
    fn conclude(
        &self,
        feed: Feed,
        view: &Results<'_>,
        mut report: Report,
        warning: Option<Message>,
        recorder: &mut Recorder<'_>,
    ) {
        let (visit, problem, request) = (&self.visit, &*self.task.problem, self.request());
        let mut shown = transcript::of(&report, problem, &self.source);
        shown.warnings.extend(warning);
        shown.warnings.extend(recorder.record(&self.source, &report).err());
        let verdict = status::verdict(visit, report.scored_verdict(), Some(report.score()));
        feed.fill(RESULTS, view.transcript(&shown));
        if recorder.id().is_some() {
            let past = Past::open();
            feed.fill(SUBMISSIONS, submissions::of_problem(visit, &past, problem));
            feed.fill("exam-problems", problem::exam_problems(visit, &past, problem));
        }

        let searches = request.settings.explains && report.first_failure().is_some();
        if recorder.is_in_exam() || !searches {
            feed.fill(STATUS, verdict);
            // The exam goes on while the findings for its review are sought.
            self.ticket.go_on_unseen();
            drop(feed);
            visit.app.engine.explain(&request, &mut report, &self.ticket.cancel, &mut |_| {});
            return drop(recorder.add_findings(&self.source, &report));
        }
        let searching = status::busy(visit.pick("틀린 이유를 찾는 중", "Looking for the cause"));
        feed.fill(STATUS, html! { (verdict) (searching) });
        let scored = report.clone();
        let mut show = |finding: &Finding| {
            shown.findings.push(transcript::remark(finding, &scored, problem));
            feed.fill(RESULTS, view.transcript(&shown));
        };
        visit.app.engine.explain(&request, &mut report, &self.ticket.cancel, &mut show);
        if let Err(warning) = recorder.add_findings(&self.source, &report) {
            feed.append(RESULTS, notice(Tone::Doubtful, &visit.say(&warning)));
        }
        feed.fill(STATUS, verdict);
    }

    fn give_up(&self, feed: &Feed, error: &Error) {
        let visit = &self.visit;
        if self.ticket.cancel.is_cancelled() {
            return feed
                .fill(STATUS, status::ended(Tone::Plain, visit.pick("중단했습니다", "Stopped")));
        }
        let mut text = errors::describe(error, visit.locale);
        if matches!(error, Error::Run(judge_run::Error::Toolchain { .. })) {
            text += visit.pick(
                "\n그런 다음 `judge serve`를 다시 시작하세요",
                "\nthen start `judge serve` again",
            );
        }
        feed.fill(
            STATUS,
            status::ended(Tone::Doubtful, visit.pick("채점하지 못했습니다", "Could not judge")),
        );
        feed.append(RESULTS, notice(Tone::Doubtful, &text));
    }
}
