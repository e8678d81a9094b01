//! The library's interface. Its types wrap the engine's, which may then change freely.

mod error;
mod report;
mod submission;

use judge_engine::{Engine, Event, Request};

use crate::Cancel;

pub use error::{Error, ErrorKind};
pub use report::{Case, Report};
pub use submission::{Problem, Source, Submission};

/// Judges any number of submissions, from any number of threads at once.
pub struct Judge(Engine);

impl Judge {
    /// Call this first in `main`, before any thread starts.
    ///
    /// A judge runs your executable again to supervise its sandboxes. In those copies this call
    /// does that work and never returns. So a test that judges needs `harness = false`.
    pub fn start() -> Judge {
        judge_engine::serve_if_asked();
        Judge(Engine::default())
    }

    /// Builds the solution and runs its cases. `cancel` stops this submission and no other.
    pub fn submit(&self, submission: &Submission<'_>, cancel: &Cancel) -> Result<Report, Error> {
        self.submit_with_progress(submission, cancel, |_| {})
    }

    /// [`Judge::submit`], with each case handed to `on_case` as it ends.
    pub fn submit_with_progress(
        &self,
        submission: &Submission<'_>,
        cancel: &Cancel,
        mut on_case: impl FnMut(Case<'_>),
    ) -> Result<Report, Error> {
        let Submission { problem, source, scope, settings } = *submission;
        let request = Request { problem: &problem.0, source: Some(&source.0), scope, settings };
        let report = self.0.submit(&request, cancel, &mut |event| {
            if let Event::CaseEnded(case) = event {
                on_case(Case(case));
            }
        });
        let mut judged = report.map_err(Error::new)?;
        self.0.explain(&request, &mut judged, cancel, &mut |_| {});
        Ok(Report { judged, scope })
    }
}
