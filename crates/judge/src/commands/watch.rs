//! `judge run --watch`.
//!
//! It polls by path, which sees editors that save by rename and works on every file system.

use std::io::{self, IsTerminal, Write};
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use anyhow::Result;

use super::{Ending, console, submit};
use crate::cli::Options;
use crate::judging::Scope;
use crate::language::Source;
use crate::locale::tr;
use crate::problem::PROBLEM_FILE;
use crate::program::Runner;
use crate::report::Format;

const POLL_INTERVAL: Duration = Duration::from_millis(15);
const CLEAR_SCREEN: &str = "\x1b[H\x1b[2J";

/// Ends only when it is killed, or when nobody reads its reports.
pub fn run(file: &Path, options: &Options) -> Result<Ending> {
    Source::read(file, options.language)?;
    let problem = options.problem.iter().flat_map(|name| [name.clone(), name.join(PROBLEM_FILE)]);
    let watched: Vec<PathBuf> =
        [file.to_owned(), file.with_file_name(PROBLEM_FILE)].into_iter().chain(problem).collect();
    let name = file.display();
    let waiting = tr!(
        options.locale(),
        "{name}을(를) 저장하면 다시 실행합니다. 끝내려면 Ctrl-C.",
        "watching {name}; Ctrl-C ends it"
    );

    loop {
        let judged = settled_state(&watched);
        if options.format == Format::Text && io::stdout().is_terminal() {
            io::stdout().write_all(CLEAR_SCREEN.as_bytes())?;
            io::stdout().flush()?;
        }
        let has_changed = || state(&watched) != judged;
        match judge_until(&has_changed, file, options) {
            Err(_) if has_changed() => continue,
            Err(error) if console::is_broken_pipe(&error) => return Err(error),
            Err(error) => console::error(&error),
            Ok(_) => {}
        }
        console::note(&waiting);
        while !has_changed() {
            thread::sleep(POLL_INTERVAL);
        }
    }
}

/// A save cuts short a run that is stuck in the old code's endless loop.
fn judge_until(
    has_changed: &(impl Fn() -> bool + Sync),
    file: &Path,
    options: &Options,
) -> Result<Ending> {
    let runner = Runner::new(options.settings().jobs);
    thread::scope(|scope| {
        let judging = scope.spawn(|| submit::run(&runner, Some(file), Scope::Samples, options));
        while !judging.is_finished() {
            thread::sleep(POLL_INTERVAL);
            if has_changed() {
                runner.interrupt();
            }
        }
        judging.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    })
}

/// What changes with any save, for each file that exists.
type State = Vec<Option<(u64, u64, i64, i64)>>;

fn state(files: &[PathBuf]) -> State {
    let stamp = |file: &PathBuf| {
        file.metadata()
            .ok()
            .filter(|file| file.is_file())
            .map(|file| (file.ino(), file.len(), file.ctime(), file.ctime_nsec()))
    };
    files.iter().map(stamp).collect()
}

/// Waits out a save in progress, during which the solution, the first file, may be missing.
fn settled_state(files: &[PathBuf]) -> State {
    loop {
        let before = state(files);
        thread::sleep(POLL_INTERVAL);
        if before[0].is_some() && before == state(files) {
            return before;
        }
    }
}
