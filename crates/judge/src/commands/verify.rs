//! `judge verify`.

use std::io::{self, IsTerminal, Write};
use std::ops::ControlFlow;
use std::path::Path;

use anyhow::{Result, bail};

use super::{Ending, console, named_problem};
use crate::cli::Options;
use crate::judging::{Judge, Report, Scope, Settings};
use crate::parallel;
use crate::problem::locate::Locator;
use crate::program::Runner;
use crate::report::summary::{self, Counts, Judged, Row, Status};
use crate::report::{Format, github, json, junit};
use crate::repository::{self, Found, Match, Shard};
use crate::text::inert_line;

/// Without a terminal, a log gets this many lines of progress at most.
const LOG_LINES: usize = 20;

struct Examined {
    status: Status,
    /// Kept only for the JSON, and only until it is written.
    report: Option<Report>,
}

pub fn run(root: &Path, shard: Option<Shard>, options: &Options) -> Result<Ending> {
    let files = repository::walk(root, options.language, shard)?;
    let forced = options.problem.as_deref().map(named_problem).transpose()?;
    let (locale, jobs, locator) = (options.locale(), options.jobs_or_cores(), Locator::default());
    let judge = Judge {
        runner: &Runner::new(jobs),
        settings: Settings { jobs: 1, ..options.settings() },
        scope: Scope::UntilTimeLimit,
    };

    let examine = |file: &Found| -> Result<Option<Examined>> {
        let reason = match file.identify(&locator, forced.as_ref())? {
            Match::Solution { source, problem, expected } => {
                let report = judge.judge(&problem, Some(&source), &mut |_| Ok(()))?;
                let status = Status::Judged(Judged::of(&report, expected, locale));
                let report = (options.format == Format::Json).then_some(report);
                return Ok(Some(Examined { status, report }));
            }
            Match::ProblemProgram => return Ok(None),
            Match::NoProblem => locale.pick("어느 문제인지 알 수 없음", "no problem matches it"),
            Match::NoSolution => locale.pick("`solution`이 없음", "it has no `solution`"),
            Match::OtherLanguage => {
                locale.pick("지원하지 않는 언어", "its language is not supported")
            }
        };
        Ok(Some(Examined { status: Status::Unmatched(reason), report: None }))
    };

    let mut submissions = (options.format == Format::Json)
        .then(|| json::Submissions::start(io::stdout()))
        .transpose()?;
    let (mut rows, bar) = (Vec::new(), console::progress_bar(files.len()));
    parallel::for_each_in_order(
        &files,
        jobs,
        |file| (file.path.clone(), examine(file)),
        |(path, examined)| {
            show_progress(&bar, &path);
            let examined = examined.unwrap_or_else(|error| {
                Some(Examined { status: Status::Error(format!("{error:#}")), report: None })
            });
            if let Some(Examined { status, report }) = examined {
                if let (Some(submissions), Some(report), Status::Judged(judged)) =
                    (&mut submissions, &report, &status)
                {
                    submissions.push(&path, report, judged.expected, locale)?;
                }
                rows.push(Row { path, status });
            }
            Ok(ControlFlow::Continue(()))
        },
    )?;
    drop(bar);

    match submissions {
        Some(submissions) => submissions.finish(&rows)?,
        None if options.format == Format::Junit => junit::write_rows(io::stdout(), &rows)?,
        None if rows.is_empty() => {}
        None => summary::write_text(&mut anstream::stdout(), &rows, locale)?,
    }
    github::publish(&rows, locale)?;
    ending(root, shard, &rows)
}

fn show_progress(bar: &indicatif::ProgressBar, path: &Path) {
    let name = inert_line(&path.to_string_lossy());
    bar.inc(1);
    let (done, total) = (bar.position(), bar.length().unwrap_or(1));
    if !io::stderr().is_terminal() && done.is_multiple_of(total.div_ceil(LOG_LINES as u64)) {
        let _ = writeln!(io::stderr(), "[{done}/{total}] {name}");
    }
    bar.set_message(name);
}

fn ending(root: &Path, shard: Option<Shard>, rows: &[Row]) -> Result<Ending> {
    let counts = Counts::of(rows);
    let first_error = rows.iter().find_map(|row| {
        if let Status::Error(message) = &row.status { message.lines().next() } else { None }
    });
    match first_error {
        Some(message) => {
            bail!("{} file(s) could not be judged; the first: {message}", counts.errors)
        }
        None if counts.right + counts.wrong == 0 => {
            let share = if shard.is_some() { " in this shard; use fewer shards" } else { "" };
            bail!("found no solution to judge under {}{share}", root.display())
        }
        None => Ok(Ending::passed_if(counts.wrong == 0)),
    }
}
