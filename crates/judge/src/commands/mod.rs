//! One module a command. They join options, judging and reports, and hold no rules of their own.

mod check;
mod choice;
mod cli;
mod compare;
mod console;
mod debug;
mod doctor;
mod exam;
mod failure;
mod history;
mod import;
mod inputs;
mod list;
mod new;
mod reporter;
mod run;
mod saved;
mod serve;
mod show;
mod stress;
mod submit;
mod usage;
mod verify;
mod vscode;
mod watch;

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;
use std::sync::Arc;

use clap::CommandFactory;
use judge_bank::Locator;
use judge_engine::Engine;
use judge_engine::Scope;
use judge_model::problem::Problem;
use judge_model::{Message, message};
use judge_run::Cancel;
use judge_run::Source;

use cli::{Cli, Command, Format, Options};
use failure::{Result, fail};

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
    let cli = match usage::parse() {
        Ok(cli) => cli,
        Err(ending) => return ExitCode::from(ending as u8),
    };
    let locale = cli.options.locale();
    let ending = run(cli).unwrap_or_else(|error| {
        console::error(&error, locale);
        Ending::CouldNotJudge
    });
    ExitCode::from(ending as u8)
}

fn run(Cli { command, options }: Cli) -> Result<Ending> {
    let command = command.unwrap_or(Command::Submit { file: None, save: false });
    let formats: &[Format] = match command {
        Command::Submit { .. }
        | Command::Run(_)
        | Command::Verify { .. }
        | Command::Check { .. } => &[Format::Json, Format::Junit],
        Command::Stress(_)
        | Command::Compare(_)
        | Command::List(_)
        | Command::History(_)
        | Command::Next
        | Command::Exam(_)
        | Command::Inputs { .. }
        | Command::Doctor => &[Format::Json],
        _ => &[],
    };
    if options.format != Format::Text && !formats.contains(&options.format) {
        let offered = if formats.is_empty() {
            Message::verbatim("text")
        } else {
            message!("text나 json", "text or json")
        };
        fail!(
            "이 명령은 그 --format을 지원하지 않습니다. {offered} 형식을 쓰세요",
            "this command has no such --format; it writes {offered}",
            offered
        );
    }

    let (engine, cancel) = (Engine::default(), Cancel::new());
    match command {
        Command::Submit { file, save } => {
            submit::run(&engine, file.as_deref(), Scope::All, save, &options, &cancel)
        }
        Command::Run(args) if args.watch => watch::run(&engine, &args, &options),
        Command::Run(args) => run::once(&engine, &args, &options, &cancel),
        Command::Debug(args) => debug::run(&engine, &args, &options),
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
        Command::New(args) => new::run(args, &options),
        Command::Import(args) => import::run(args, &options),
        Command::Stress(args) => stress::run(&engine, args, &options),
        Command::Compare(args) => compare::run(&engine, &args, &options),
        Command::Verify(args) => verify::run(&engine, &args, &options),
        Command::History(args) => history::run(&args, &options),
        Command::Next => history::next(&options),
        Command::Exam(args) => exam::run(args, &options),
        Command::Serve(args) => serve::run(engine, &args, &options),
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
    let remedy = message!(
        "-p로 문제를 지정하세요: 내장 문제의 ID나 번호(`judge list` 참고), 폴더, TOML 파일",
        "name it with -p: a built-in id or lesson number (see `judge list`), a folder or a TOML file"
    );
    let (locator, mut names) = (Locator::default(), Vec::new());
    let mut found: Option<(&Path, Arc<Problem>)> = None;
    for (file, source) in files {
        names.push(file.display().to_string());
        let Some(problem) = locator.for_solution(file, &source.text)? else { continue };
        let (first_file, first) = found.get_or_insert_with(|| (file, problem.clone()));
        if first.id != problem.id {
            let (one, other) = (&first.id, &problem.id);
            fail!(
                "{first_file} 파일은 `{one}` 문제의 풀이인데 {file} 파일은 `{other}` 문제의 풀이입니다\n같은 문제라면 {remedy}",
                "{first_file} solves `{one}`, but {file} solves `{other}`\nif they share a problem, {remedy}",
                first_file,
                file,
                remedy
            );
        }
    }
    let Some((_, problem)) = found else {
        fail!(
            "{names}: 어느 문제의 풀이인지 알 수 없습니다\n{remedy}",
            "cannot tell which problem {names} solves\n{remedy}",
            remedy,
            names = names.join(", ")
        );
    };
    Ok(problem)
}

/// Writes a file that must not exist yet, and the folders above it.
fn create_new(path: &Path, text: &str) -> Result<()> {
    let create = || {
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        File::create_new(path)?.write_all(text.as_bytes())
    };
    if path.symlink_metadata().is_ok() {
        fail!(
            "{path} 파일이 이미 있어 그대로 두었습니다. -o로 다른 위치를 지정하세요",
            "{path} exists already and is left as it is; choose another place with -o",
            path
        );
    }
    create().or_else(|cause| {
        fail!(
            "{path} 파일을 쓸 수 없습니다: {cause}\n-o로 다른 위치를 지정하세요",
            "cannot write {path}: {cause}\nchoose another place with -o",
            path,
            cause
        )
    })
}
