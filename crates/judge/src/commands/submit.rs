//! `judge submit` and `judge run`.

use std::path::Path;

use judge_engine::{Engine, Request, Scope, read_source};
use judge_run::Cancel;

use super::cli::Options;
use super::failure::{Result, fail};
use super::reporter::Reporter;
use super::saved::Saved;
use super::{Ending, named_problem, problem_of};

/// Without a `file`, judges the `solver` crate.
pub fn run(
    engine: &Engine,
    file: Option<&Path>,
    scope: Scope,
    options: &Options,
    cancel: &Cancel,
) -> Result<Ending> {
    if file.is_none() && options.language.is_some() {
        fail!(
            "--lang을 쓰려면 채점할 파일을 지정하세요: judge submit 파일",
            "--lang needs a file to judge: judge submit FILE"
        );
    }
    let source = file.map(|file| read_source(file, options.language)).transpose()?;
    let problem = match file.zip(source.as_ref()) {
        Some(solution) => problem_of([solution], options)?,
        None => named_problem(options.problem.as_deref().unwrap_or(Path::new("12952")))?,
    };

    let solution = file.zip(source.as_ref());
    let saved = solution.map(|(file, source)| Saved::read(file, source, &problem)).transpose()?;

    let mut reporter = Reporter::new(scope, options, cancel);
    let request =
        Request { problem: &problem, source: source.as_ref(), scope, settings: options.settings() };
    let report = engine.submit(&request, cancel, &mut |event| reporter.on_event(&event));
    let mut report = reporter.end_cases(report)?;
    if let Some(saved) = saved.as_ref().filter(|_| report.refusal.is_none()) {
        report.saved_cases = saved.run(engine, scope, options, cancel)?;
    }
    reporter.finish(&report, file.unwrap_or(Path::new("solver")))
}
