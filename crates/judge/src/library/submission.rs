//! What is to be judged.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use judge_bank::Locator;
use judge_engine::{Scope, Settings};
use judge_model::problem::Limits;

use super::Error;

/// A signature, limits and cases. It is cheap to clone.
#[derive(Clone)]
pub struct Problem(pub(super) Arc<judge_model::problem::Problem>);

impl Problem {
    /// Takes what `judge -p` does: a built-in id, lesson number or title, a folder or a TOML file.
    pub fn load(name: impl AsRef<Path>) -> Result<Problem, Error> {
        Locator::default().by_name(name.as_ref(), Path::new("")).map(Problem).map_err(Error::new)
    }

    /// Its id in the bank, or else its folder's or its file's name.
    pub fn id(&self) -> &str {
        &self.0.id
    }

    /// Its title.
    pub fn title(&self) -> &str {
        &self.0.title
    }
}

/// A solution's text, as it would be pasted into the site.
#[derive(Clone)]
pub struct Source(pub(super) judge_run::Source);

impl Source {
    /// Messages call it `file_name`, whose extension gives the language.
    pub fn new(file_name: impl AsRef<Path>, text: impl Into<String>) -> Result<Source, Error> {
        (judge_run::Source::new(file_name.as_ref(), None, text.into()).map(Source))
            .map_err(Error::of_source)
    }

    /// Reads a file in UTF-8, UTF-16 or CP949. Its extension gives the language.
    pub fn read(file: impl AsRef<Path>) -> Result<Source, Error> {
        judge_engine::read_source(file.as_ref(), None).map(Source).map_err(Error::of_source)
    }
}

/// A solution to a problem, and how to judge it.
#[derive(Clone, Copy)]
#[must_use]
pub struct Submission<'a> {
    pub(super) problem: &'a Problem,
    pub(super) source: &'a Source,
    pub(super) scope: Scope,
    pub(super) settings: Settings,
}

impl<'a> Submission<'a> {
    /// Every case under the problem's own limits, as `judge submit` does.
    pub fn new(problem: &'a Problem, source: &'a Source) -> Submission<'a> {
        Submission { problem, source, scope: Scope::All, settings: Settings::default() }
    }

    /// Only the samples, as `judge run` does.
    pub fn samples_only(self) -> Submission<'a> {
        Submission { scope: Scope::Samples, ..self }
    }

    /// Overrides the problem's time limit, up to a day.
    pub fn time_limit(mut self, limit: Duration) -> Submission<'a> {
        self.settings.time_limit = Some(limit.min(Duration::from_millis(Limits::MAX_TIME_MS)));
        self
    }

    /// Overrides the problem's memory limit, up to a terabyte.
    pub fn memory_limit_mb(mut self, limit: u64) -> Submission<'a> {
        self.settings.memory_limit_mb = Some(limit.min(Limits::MAX_MEMORY_MB));
        self
    }

    /// Spends a few seconds on the cause of a failure, which the report's text and JSON then give.
    /// Cancelling by then only ends that search.
    pub fn explain(mut self) -> Submission<'a> {
        self.settings.explains = true;
        self
    }

    /// Holds every value whole in the report. Otherwise it holds the start of a large one.
    pub fn whole_values(mut self) -> Submission<'a> {
        self.settings.keeps_whole_values = true;
        self
    }
}
