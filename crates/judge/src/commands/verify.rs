//! `judge verify`.

use std::io::{self};
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::sync::OnceLock;

use clap::Args;
use judge_bank::Locator;
use judge_engine::Engine;
use judge_engine::audit::Audits;
use judge_engine::parallel;
use judge_engine::repository::{self, Found, Match, Shard, Unmatched};
use judge_engine::{Error, Request, Scope, Settings};
use judge_history::Channel;
use judge_model::Verdict;
use judge_model::report::Report;
use judge_report::recorder::Recorder;
use judge_report::summary::{self, Counts, Judged, Row, Status};
use judge_report::{Locale, errors, github, json, junit, tr};
use judge_run::Cancel;

use super::cli::{Format, Options};
use super::failure::{Result, fail};
use super::{Ending, console, named_problem};

#[derive(Args)]
pub struct VerifyArgs {
    /// The repository, or a part of it
    #[arg(default_value = ".")]
    dir: PathBuf,
    /// Judge only the Kth of M shares of the files
    #[arg(long, value_name = "K/M")]
    shard: Option<Shard>,
    /// Fail if a file is matched to no problem
    #[arg(long)]
    require_match: bool,
    /// Keep the verdicts in your history, so that what passes counts as solved
    #[arg(long)]
    record: bool,
}

struct Examined {
    status: Status,
    /// Kept only for the JSON, and only until it is written.
    report: Option<Report>,
}

pub fn run(engine: &Engine, args: &VerifyArgs, options: &Options) -> Result<Ending> {
    let files = repository::walk(&args.dir, options.language, args.shard)?;
    let forced = options.problem.as_deref().map(named_problem).transpose()?;
    let (locale, jobs, locator) = (options.locale(), options.jobs_or_cores(), Locator::default());
    let settings = Settings { jobs: 1, ..options.settings() };
    let (audits, cancel) = (Audits::new(engine), Cancel::new());
    let history_trouble = OnceLock::new();

    let unmatched = |reason| Ok(Some(Examined { status: Status::Unmatched(reason), report: None }));
    let examine = |file: &Found| -> Result<Option<Examined>, Error> {
        match file.identify(&locator, forced.as_ref())? {
            Match::Solution { source, problem, expected } => {
                audits.check(&problem, &cancel)?;
                // A score that is kept must count every case.
                let scope = if args.record { Scope::All } else { Scope::UntilTimeLimit };
                let request = Request { problem: &problem, source: Some(&source), scope, settings };
                let mut report = match engine.submit(&request, &cancel, &mut |_| {}) {
                    Err(Error::Run(judge_run::Error::Oracle { .. })) => {
                        return unmatched(Unmatched::Oracle);
                    }
                    report => report?,
                };
                engine.explain(&request, &mut report, &cancel, &mut |_| {});
                if args.record && expected == Verdict::Passed && history_trouble.get().is_none() {
                    let kept = Recorder::start(&problem, Channel::Verify).record(&source, &report);
                    kept.unwrap_or_else(|warning| drop(history_trouble.set(warning)));
                }
                let status = Status::Judged(Judged::of(&report, expected, locale));
                let report = (options.format == Format::Json).then_some(report);
                Ok(Some(Examined { status, report }))
            }
            Match::ProblemProgram(problem) => audits.check(&problem, &cancel).map(|()| None),
            Match::Unmatched(reason) => unmatched(reason),
        }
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
            console::show_progress(&bar, &path);
            let examined = examined.unwrap_or_else(|error| {
                Some(Examined {
                    status: Status::Error(errors::describe(&error, locale)),
                    report: None,
                })
            });
            if let Some(Examined { status, report }) = examined {
                if let (Some(submissions), Some(report), Status::Judged(judged)) =
                    (&mut submissions, &report, &status)
                {
                    submissions.push(&path, report, judged.expected, locale)?;
                }
                rows.push(Row { path, status });
            }
            io::Result::Ok(ControlFlow::Continue(()))
        },
    )?;
    drop(bar);

    match options.format {
        Format::Json => submissions.map_or(Ok(()), |submissions| submissions.finish(&rows))?,
        Format::Junit => junit::write_rows(io::stdout(), &rows, args.require_match, locale)?,
        Format::Text if rows.is_empty() => {}
        Format::Text => summary::write_text(&mut anstream::stdout(), &rows, locale)?,
    }
    github::publish(&rows, locale)?;
    if let Some(warning) = history_trouble.get() {
        console::warning(&locale.say(warning), locale);
    }
    ending(args, &rows, locale)
}

fn ending(args: &VerifyArgs, rows: &[Row], locale: Locale) -> Result<Ending> {
    let VerifyArgs { dir: root, shard, require_match, .. } = args;
    let counts = Counts::of(rows);
    let first_error = rows.iter().find_map(|row| {
        if let Status::Error(message) = &row.status { message.lines().next() } else { None }
    });
    match first_error {
        Some(message) => {
            fail!(
                "채점하지 못한 파일이 {count}개 있습니다. 첫 번째 원인: {message}",
                "{count} file(s) could not be judged; the first: {message}",
                count = counts.errors
            )
        }
        None if *require_match && counts.unmatched > 0 => {
            let count = counts.unmatched;
            let note = tr!(
                locale,
                "건너뛴 파일 {count}개는 --require-match에 따라 실패로 칩니다",
                "{count} unmatched file(s) fail, as --require-match asks"
            );
            console::note(&note, locale);
            Ok(Ending::Failed)
        }
        None if counts.right + counts.wrong == 0 && shard.is_some() => {
            console::note(
                locale.pick(
                    "이 샤드에는 채점할 풀이가 없습니다",
                    "this shard has no solution to judge",
                ),
                locale,
            );
            Ok(Ending::Passed)
        }
        None if counts.right + counts.wrong == 0 => {
            fail!(
                "{root} 아래에 채점할 풀이가 없습니다\n풀이가 든 폴더를 지정하세요. 문제를 찾지 못한 풀이는 -p로 문제를 지정하세요",
                "found no solution to judge under {root}\nname a folder of solutions, or their problem with -p",
                root
            )
        }
        None => Ok(Ending::passed_if(counts.wrong == 0)),
    }
}
