//! One module a command. They join options, judging and reports, and hold no rules of their own.

mod check;
mod cli;
mod compare;
mod console;
mod doctor;
mod import;
mod inputs;
mod list;
mod new;
mod show;
mod stress;
mod submit;
mod verify;
mod watch;

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use clap::{CommandFactory, Parser};
use judge_bank::Locator;
use judge_engine::Engine;
use judge_engine::Scope;
use judge_model::problem::Problem;
use judge_run::Cancel;
use judge_run::Source;

use crate::report::Format;
use cli::{Cli, Command, Options};

/// The exit code.
#[derive(Clone, Copy)]
pub enum Ending {
    Passed = 0,
    Failed = 1,
    CouldNotJudge = 2,
    /// What a shell reports of a command that Ctrl-C ended.
    Interrupted = 130,
}

impl Ending {
    fn passed_if(has_passed: bool) -> Ending {
        if has_passed { Ending::Passed } else { Ending::Failed }
    }
}

/// The whole of the `judge` command.
pub fn main() -> ExitCode {
    judge_engine::serve_if_asked();
    let cli = Cli::parse();
    let locale = cli.options.locale();
    let ending = run(cli).unwrap_or_else(|error| {
        if !console::is_broken_pipe(&error) {
            console::error(&error, locale);
        }
        Ending::CouldNotJudge
    });
    ExitCode::from(ending as u8)
}

fn run(Cli { command, options }: Cli) -> Result<Ending> {
    let command = command.unwrap_or(Command::Submit { file: None });
    let formats: &[Format] = match command {
        Command::Submit { .. }
        | Command::Run { .. }
        | Command::Verify { .. }
        | Command::Check { .. } => &[Format::Json, Format::Junit],
        Command::Stress(_)
        | Command::Compare(_)
        | Command::List(_)
        | Command::Inputs { .. }
        | Command::Doctor => &[Format::Json],
        _ => &[],
    };
    ensure!(
        options.format == Format::Text || formats.contains(&options.format),
        "this command has no such --format; it writes text{}",
        if formats.is_empty() { "" } else { " or json" }
    );

    let (engine, cancel) = (Engine::default(), Cancel::new());
    match command {
        Command::Submit { file } => {
            submit::run(&engine, file.as_deref(), Scope::All, &options, &cancel)
        }
        Command::Run { file, watch: false } => {
            submit::run(&engine, Some(&file), Scope::Samples, &options, &cancel)
        }
        Command::Run { file, watch: true } => watch::run(&engine, &file, &options),
        Command::List(filter) => list::run(&filter, &options),
        Command::Show { problem, solution: false } => {
            show::statement(&*named_problem(&problem.name)?, options.locale())
        }
        Command::Show { problem, solution: true } => {
            show::solution(&*named_problem(&problem.name)?, &options)
        }
        Command::Hint(problem) => show::hint(&*named_problem(&problem.name)?, options.locale()),
        Command::Check { problems, cases_only } => {
            check::run(&engine, &problems, cases_only, &options)
        }
        Command::Inputs { problem, sampling } => {
            inputs::run(&engine, &problem.name, &sampling, &options)
        }
        Command::New { problem, output } => new::run(&problem.name, output, &options),
        Command::Import(args) => import::run(args, &options),
        Command::Stress(args) => stress::run(&engine, args, &options),
        Command::Compare(args) => compare::run(&engine, &args, &options),
        Command::Verify { dir, shard } => verify::run(&engine, &dir, shard, &options),
        Command::Doctor => doctor::run(&engine, &options),
        Command::Completions { shell } => {
            // The generator panics if a write fails.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "judge", &mut script);
            io::stdout().write_all(&script)?;
            Ok(Ending::Passed)
        }
    }
}

fn named_problem(name: &Path) -> Result<Arc<Problem>> {
    Ok(Locator::default().by_name(name, Path::new(""))?)
}

/// The problem that `-p` names, or else the one that the files agree on.
fn problem_of<'a>(
    files: impl IntoIterator<Item = (&'a Path, &'a Source)>,
    options: &Options,
) -> Result<Arc<Problem>> {
    if let Some(name) = &options.problem {
        return named_problem(name);
    }
    const REMEDY: &str = "name it with -p: a built-in id or lesson number (see `judge list`), a folder or a TOML file";
    let (locator, mut names) = (Locator::default(), Vec::new());
    let mut found: Option<(&Path, Arc<Problem>)> = None;
    for (file, source) in files {
        names.push(file.display().to_string());
        let Some(problem) = locator.for_solution(file, &source.text)? else { continue };
        let (first_file, first) = found.get_or_insert_with(|| (file, problem.clone()));
        ensure!(
            first.id == problem.id,
            "{} solves `{}`, but {} solves `{}`\nif they share a problem, {REMEDY}",
            first_file.display(),
            first.id,
            file.display(),
            problem.id
        );
    }
    let (_, problem) = found.with_context(|| {
        format!("cannot tell which problem {} solves\n{REMEDY}", names.join(", "))
    })?;
    Ok(problem)
}

/// Writes a file that must not exist yet, and the folders above it.
fn create_new(path: &Path, text: &str) -> Result<()> {
    let create = || {
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        File::create_new(path)?.write_all(text.as_bytes())
    };
    ensure!(
        path.symlink_metadata().is_err(),
        "{} exists already and is left as it is; choose another place with -o",
        path.display()
    );
    create().with_context(|| format!("cannot write {}", path.display()))
}
