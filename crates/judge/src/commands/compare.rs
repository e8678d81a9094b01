//! `judge compare`.

use std::io::{self, Write};
use std::path::PathBuf;

use clap::Args;
use judge_engine::Engine;
use judge_engine::{Event, Request, Scope, read_source};
use judge_model::Verdict;
use judge_run::Cancel;

use super::cli::Options;
use super::failure::Result;
use super::{Ending, console, problem_of};
use crate::report::escape::inert_line;
use crate::report::{Format, comparison, explain, json, words};

#[derive(Args)]
pub struct CompareArgs {
    /// Solutions to one problem
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
}

pub fn run(
    engine: &Engine,
    CompareArgs { files }: &CompareArgs,
    options: &Options,
) -> Result<Ending> {
    let sources = files
        .iter()
        .map(|file| read_source(file, options.language))
        .collect::<Result<Vec<_>, _>>()?;
    let problem = problem_of(files.iter().map(PathBuf::as_path).zip(&sources), options)?;
    let (settings, locale) = (options.settings(), options.locale());

    let bar = console::progress_bar(files.len() * problem.cases.len());
    let mut solutions = Vec::new();
    for (file, source) in files.iter().zip(&sources) {
        let is_ambiguous = sources.iter().filter(|other| other.name == source.name).count() > 1;
        let name = inert_line(&if is_ambiguous {
            file.display().to_string()
        } else {
            source.name.clone()
        });
        bar.set_message(name.clone());
        let request =
            Request { problem: &problem, source: Some(source), scope: Scope::All, settings };
        let report = engine.submit(&request, &Cancel::new(), &mut |event| match event {
            Event::CaseEnded(_) => bar.inc(1),
            Event::Warned(warning) => bar.suspend(|| {
                console::warning(&format!("{name}: {}", words::warning(warning, locale)), locale)
            }),
            _ => {}
        })?;
        solutions.push((name, report));
    }
    drop(bar);

    if options.format == Format::Json {
        let mut submissions = json::Submissions::start(io::stdout())?;
        for (file, (_, report)) in files.iter().zip(&solutions) {
            submissions.push(file, report, Verdict::Passed, locale)?;
        }
        submissions.finish(&[])?;
    } else {
        let mut out = anstream::stdout();
        write!(out, "{}", comparison::table(&solutions, locale))?;
        for (name, report) in &solutions {
            explain::report(report, locale)
                .map_or(Ok(()), |why| writeln!(out, "\n{name}: {why:#}"))?;
        }
    }
    Ok(Ending::passed_if(solutions.iter().all(|(_, report)| report.verdict() == Verdict::Passed)))
}
