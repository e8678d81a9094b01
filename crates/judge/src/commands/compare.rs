//! `judge compare`.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Result;

use super::{Ending, console, problem_of};
use crate::cli::Options;
use crate::judging::{Event, Judge, Scope};
use crate::language::Source;
use crate::program::Runner;
use crate::report::{Format, comparison, explain, json};
use crate::text::inert_line;
use crate::verdict::Verdict;

pub fn run(runner: &Runner, files: &[PathBuf], options: &Options) -> Result<Ending> {
    let sources = files
        .iter()
        .map(|file| Source::read(file, options.language))
        .collect::<Result<Vec<_>>>()?;
    let problem = problem_of(files.iter().map(PathBuf::as_path).zip(&sources), options)?;
    let (judge, locale) =
        (Judge { runner, settings: options.settings(), scope: Scope::All }, options.locale());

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
        let report = judge.judge(&problem, Some(source), &mut |event| {
            match event {
                Event::CaseEnded(_) => bar.inc(1),
                Event::Warned(warning) => bar.suspend(|| {
                    console::warning(&format!("{name}: {}", warning.describe(locale)), locale)
                }),
                _ => {}
            }
            Ok(())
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
