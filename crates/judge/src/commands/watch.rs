//! `judge run --watch`.
//!
//! It polls by path, which sees editors that save by rename and works on every file system.

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, SystemTime};

use judge_bank::{Folder, PROBLEM_FILE, SavedCases, locate};
use judge_engine::Engine;
use judge_engine::read_source;
use judge_report::tr;
use judge_run::Cancel;

use super::cli::{Format, Options};
use super::failure::{Failure, Result};
use super::run::{self, RunArgs};
use super::{Ending, console, problem_of};

const POLL_INTERVAL: Duration = Duration::from_millis(15);
const CLEAR_SCREEN: &str = "\x1b[H\x1b[2J";

/// Ends only when it is killed, or when nobody reads its reports.
pub fn run(engine: &Engine, args: &RunArgs, options: &Options) -> Result<Ending> {
    let file = &*args.file;
    read_source(file, options.language)?;
    let name = file.display();
    let waiting = tr!(
        options.locale(),
        "{name} 파일을 저장하면 다시 실행합니다. 끝내려면 Ctrl-C.",
        "watching {name}; Ctrl-C ends it"
    );

    loop {
        let (watched, judged) = settled_state(|| watched_files(file, options));
        if options.format == Format::Text && io::stdout().is_terminal() {
            io::stdout().write_all(CLEAR_SCREEN.as_bytes())?;
            io::stdout().flush()?;
        }
        let has_changed = || state(&watched) != judged;
        match judge_until(engine, &has_changed, args, options) {
            Err(_) if has_changed() => continue,
            Err(Failure::BrokenPipe) => return Err(Failure::BrokenPipe),
            Err(error) => console::error(&error, options.locale()),
            Ok(_) => {}
        }
        console::note(&waiting, options.locale());
        while !has_changed() {
            thread::sleep(POLL_INTERVAL);
        }
    }
}

/// A save cuts short a run that is stuck in the old code's endless loop.
fn judge_until(
    engine: &Engine,
    has_changed: &(impl Fn() -> bool + Sync),
    args: &RunArgs,
    options: &Options,
) -> Result<Ending> {
    let cancel = Cancel::new();
    thread::scope(|scope| {
        let judging = scope.spawn(|| run::once(engine, args, options, &cancel));
        while !judging.is_finished() {
            thread::sleep(POLL_INTERVAL);
            if has_changed() {
                cancel.cancel();
            }
        }
        judging.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    })
}

/// The solution first; then every file that could give it its problem, that problem's programs, and
/// the saved cases.
fn watched_files(file: &Path, options: &Options) -> Vec<PathBuf> {
    let source = read_source(file, options.language).ok();
    let mut files = vec![file.to_owned()];
    files.extend(options.problem.iter().flat_map(|name| [name.clone(), name.join(PROBLEM_FILE)]));
    files.extend(locate::clues(file, source.as_ref().map_or("", |source| &source.text)));
    if let Some(problem) = source.and_then(|source| problem_of([(file, &source)], options).ok()) {
        files.push(SavedCases::beside(file, &problem).file);
        files.extend(problem.programs.names().map(|name| Folder::of(&problem).path_of(name)));
    }
    files
}

/// What changes with any save, for each file that exists.
type State = Vec<Option<(u64, [Option<SystemTime>; 2])>>;

fn state(files: &[PathBuf]) -> State {
    let stamp = |file: &PathBuf| {
        let file = file.metadata().ok().filter(|file| file.is_file())?;
        Some((file.len(), [file.created().ok(), file.modified().ok()]))
    };
    files.iter().map(stamp).collect()
}

/// Waits out a save in progress, during which the solution, the first file, may be missing.
fn settled_state(watched_files: impl Fn() -> Vec<PathBuf>) -> (Vec<PathBuf>, State) {
    loop {
        let files = watched_files();
        let before = state(&files);
        thread::sleep(POLL_INTERVAL);
        if before[0].is_some() && files == watched_files() && before == state(&files) {
            return (files, before);
        }
    }
}
