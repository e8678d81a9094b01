//! Keeps a submission in the history: its verdict at once, and its findings when they come.

use judge_history::exam::Exam;
use judge_history::{Access, Channel, Error, History, NewSubmission, Time};
use judge_model::problem::Problem;
use judge_model::report::Report;
use judge_model::{Message, message};
use judge_run::Source;

use crate::transcript;

pub struct Recorder<'a> {
    problem: &'a Problem,
    channel: Channel,
    at: Time,
    /// The running one, if the problem is in it.
    exam: Option<Exam>,
    /// Its id, and how many findings were stored with it.
    stored: Option<(i64, usize)>,
}

impl<'a> Recorder<'a> {
    /// Call it before judging, as that is when a submission is handed in.
    pub fn start(problem: &'a Problem, channel: Channel) -> Recorder<'a> {
        let at = judge_history::now();
        let exam = (channel != Channel::Verify).then(|| exam_with(problem)).flatten();
        Recorder { problem, channel, at, exam, stored: None }
    }

    pub fn is_in_exam(&self) -> bool {
        self.exam.is_some()
    }

    /// `None` unless something was stored.
    pub fn id(&self) -> Option<i64> {
        self.stored.map(|(id, _)| id)
    }

    /// An `Err` is a warning, which must cost no verdict.
    pub fn record(&mut self, source: &Source, report: &Report) -> Result<(), Message> {
        let Recorder { problem, channel, at, .. } = *self;
        let new = NewSubmission {
            at,
            problem,
            file_name: &source.name,
            source: &source.text,
            report,
            transcript: &transcript::of(report, problem, source),
            channel,
            exam: self.exam.as_ref().map(|exam| exam.id),
        };
        let id = History::open(Access::Write).and_then(|history| history.record(&new));
        let unrecorded = |cause: Error| {
            message!(
                "이 제출은 기록하지 못했습니다. {cause}",
                "this submission is not recorded: {cause}",
                cause
            )
        };
        self.stored = id.map_err(unrecorded)?.map(|id| (id, report.findings.len()));
        Ok(())
    }

    pub fn add_findings(&self, source: &Source, report: &Report) -> Result<(), Message> {
        let Some((id, _)) = self.stored.filter(|(_, known)| *known < report.findings.len()) else {
            return Ok(());
        };
        let transcript = transcript::of(report, self.problem, source);
        History::open(Access::Write).and_then(|history| history.amend(id, &transcript)).map_err(
            |cause| {
                message!(
                    "틀린 이유는 기록하지 못했습니다. {cause}",
                    "the findings are not recorded: {cause}",
                    cause
                )
            },
        )
    }
}

/// The running exam, if `problem` is in it. A history that cannot be read holds nothing back.
pub fn exam_with(problem: &Problem) -> Option<Exam> {
    let running = History::open(Access::Read).ok()?.running_exam(judge_history::now());
    running.ok()?.filter(|exam| exam.has(problem))
}
