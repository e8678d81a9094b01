//! `judge submit` and `judge run`.

use std::io;
use std::path::Path;

use judge_engine::{Engine, Request, Scope, read_source};
use judge_model::Verdict;
use judge_run::Cancel;

use super::cli::Options;
use super::failure::{Result, fail};
use super::{Ending, console, named_problem, problem_of};
use crate::report::site::Site;
use crate::report::summary::{Judged, Row, Status};
use crate::report::{Format, github, json, junit};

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

    let locale = options.locale();
    let mut site = Site::new(anstream::stdout(), locale, scope);
    let request =
        Request { problem: &problem, source: source.as_ref(), scope, settings: options.settings() };
    let mut shown = Ok(());
    let report = engine.submit(&request, cancel, &mut |event| {
        console::on_event(&event, locale);
        if options.format == Format::Text && shown.is_ok() {
            shown = site.on_event(&event).inspect_err(|_| cancel.cancel());
        }
    });
    shown?;
    let report = report?;

    let path = file.unwrap_or(Path::new("solver"));
    match options.format {
        Format::Text => site.finish(&report)?,
        Format::Json => json::write_report(io::stdout(), &report, locale)?,
        Format::Junit => {
            junit::write_report(io::stdout(), &path.to_string_lossy(), &report, locale)?
        }
    }
    let status = Status::Judged(Judged::of(&report, Verdict::Passed, locale));
    github::publish(&[Row { path: path.to_owned(), status }], locale)?;
    Ok(Ending::passed_if(report.verdict() == Verdict::Passed))
}
