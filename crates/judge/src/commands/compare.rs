//! `judge compare`.

use std::io;
use std::path::{Path, PathBuf};

use clap::Args;
use judge_engine::{Engine, Error, Event, Request, Scope, Settings, read_source};
use judge_model::Verdict;
use judge_model::problem::Role;
use judge_report::escape::inert_line;
use judge_report::{comparison, json, words};
use judge_run::Cancel;

use super::cli::{Format, Options};
use super::failure::Result;
use super::{Ending, console, exam, problem_of};

#[derive(Args)]
pub struct CompareArgs {
    /// Solutions to one problem
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Add the problem's reference
    #[arg(long)]
    reference: bool,
}

pub fn run(
    engine: &Engine,
    CompareArgs { files, reference }: &CompareArgs,
    options: &Options,
) -> Result<Ending> {
    let sources = files
        .iter()
        .map(|file| read_source(file, options.language))
        .collect::<Result<Vec<_>, _>>()?;
    let problem = problem_of(files.iter().map(PathBuf::as_path).zip(&sources), options)?;
    exam::refuse_help(&problem)?;
    if *reference && !problem.programs.has(Role::Reference) {
        return Err(Error::NoReference(problem.id.clone()).into());
    }
    let (locale, cancel) = (options.locale(), Cancel::new());
    let settings = Settings { repeats_short_calls: true, ..options.settings() };
    let request = Request { problem: &problem, source: None, scope: Scope::All, settings };

    let bar = console::progress_bar((files.len() + usize::from(*reference)) * problem.cases.len());
    let on_event = |name: &str, event: Event<'_>| match event {
        Event::CaseEnded(_) => bar.inc(1),
        Event::Warned(warning) => bar.suspend(|| {
            console::warning(&format!("{name}: {}", words::warning(warning, locale)), locale)
        }),
        _ => {}
    };
    let mut solutions = Vec::new();
    for (file, source) in files.iter().zip(&sources) {
        let is_ambiguous = sources.iter().filter(|other| other.name == source.name).count() > 1;
        let name = inert_line(&if is_ambiguous {
            file.display().to_string()
        } else {
            source.name.clone()
        });
        bar.set_message(name.clone());
        let request = Request { source: Some(source), ..request };
        let mut report = engine.submit(&request, &cancel, &mut |event| on_event(&name, event))?;
        engine.explain(&request, &mut report, &cancel, &mut |_| {});
        if options.explains(true) && report.growth().is_none() {
            engine.study_time(&request, &mut report, &cancel);
        }
        solutions.push((name, report));
    }
    if *reference {
        let name = locale.pick("기준 풀이", "reference");
        let report =
            engine.submit_reference(&request, &cancel, &mut |event| on_event(name, event))?;
        solutions.push((name.to_owned(), report));
    }
    drop(bar);

    if options.format == Format::Json {
        let mut submissions = json::Submissions::start(io::stdout())?;
        let paths = files.iter().map(PathBuf::as_path).chain([Path::new("reference")]);
        for (path, (_, report)) in paths.zip(&solutions) {
            submissions.push(path, report, Verdict::Passed, locale)?;
        }
        submissions.finish(&[])?;
    } else {
        comparison::write_text(&mut anstream::stdout(), &solutions, *reference, locale)?;
    }
    let mut judged = solutions.iter().take(files.len());
    Ok(Ending::passed_if(judged.all(|(_, report)| report.verdict() == Verdict::Passed)))
}
