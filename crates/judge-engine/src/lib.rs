//! Judges, stresses and explains solutions. It prints nothing: it emits events and returns reports.
//!
//! Internal to `judge`: nothing here is a stable interface.

#![allow(missing_docs, reason = "an internal crate documents what its names do not say")]

pub mod audit;
pub mod check;
mod diagnose;
mod error;
mod explain;
mod linked;
pub mod parallel;
pub mod repository;
pub mod rerun;
mod settings;
mod store;
pub mod stress;
mod submit;
mod toolkit;
mod trial;

use std::path::Path;

use judge_bank::locate::marker;
use judge_bank::text;
use judge_model::problem::Problem;
use judge_run::{Language, Runner, Source};

pub use error::{Error, ProgramFault};
pub use linked::serve_if_asked;
pub use settings::Settings;
pub use submit::{Event, Request, Scope};

/// Serves any number of requests, from any number of threads. The program's `main` must begin with
/// [`serve_if_asked`].
#[derive(Default)]
pub struct Engine {
    runner: Runner,
}

impl Engine {
    pub fn runner(&self) -> &Runner {
        &self.runner
    }
}

/// Without a `language`, the extension of `file` decides.
pub fn read_source(file: &Path, language: Option<&'static Language>) -> Result<Source, Error> {
    Ok(Source::new(file, language, text::read_file(file, text::MAX_SOURCE_BYTES)?)?)
}

/// The site's starter code for `file`, after the line that names its problem.
pub fn starter(problem: &Problem, language: &Language, file: &Path) -> Result<String, Error> {
    let first_line = format!("{} {}\n", language.line_comment, marker(problem, file)?);
    Ok(first_line + &language.starter_code(&problem.signature))
}
