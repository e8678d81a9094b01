//! Looks for programs, and asks them about themselves. They run outside the sandbox, since a shim
//! needs its user's files and environment.

use std::ffi::OsStr;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use super::{Result, ToolchainError};

const PATIENCE: Duration = Duration::from_secs(20);
const MAX_ANSWER_BYTES: u64 = 1 << 20;

/// Where a program is, past any links.
pub fn real_path(program: &Path) -> Result<PathBuf> {
    dunce::canonicalize(program)
        .map_err(|cause| ToolchainError::Unrunnable { program: program.to_owned(), cause })
}

/// The first of `names` on the PATH. A name can also be a path.
pub fn on_path(names: &[impl AsRef<OsStr>]) -> Result<PathBuf> {
    (all_on_path(names).next())
        .ok_or_else(|| ToolchainError::NotOnPath(names[0].as_ref().display().to_string()))
}

pub fn all_on_path(names: &[impl AsRef<OsStr>]) -> impl Iterator<Item = PathBuf> {
    (names.iter().flat_map(which::which_all).flatten())
        .filter(|path| !real_path(path).is_ok_and(|real| is_compiler_cache(&real)))
        .flat_map(std::path::absolute)
}

/// These are passed over: they need files that the sandbox hides, and the judge has its own cache.
pub fn is_compiler_cache(program: &Path) -> bool {
    program.file_stem().is_some_and(|name| name == "ccache" || name == "sccache")
}

/// asdf, mise and their kind all give their folder this name.
pub fn is_shim(program: &Path) -> bool {
    program.parent().is_some_and(|folder| folder.ends_with("shims"))
}

/// What `program` prints when it is asked about itself.
pub fn ask(program: &Path, args: &[impl AsRef<OsStr>]) -> Result<String> {
    let unrunnable = |cause| ToolchainError::Unrunnable { program: program.to_owned(), cause };
    let mut command = Command::new(program);
    command.args(args).stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().map_err(unrunnable)?;
    let answer = await_answer(&mut child);
    let _ = child.kill().and_then(|()| child.wait());

    let program = program.to_owned();
    let Some((status, [stdout, stderr])) = answer.map_err(unrunnable)? else {
        return Err(ToolchainError::Silent { program, seconds: PATIENCE.as_secs() });
    };
    if !status.success() {
        let words = stderr.lines().chain(stdout.lines()).next();
        let complaint = words.map_or_else(|| status.to_string(), str::to_owned);
        return Err(ToolchainError::Broken { program, complaint });
    }
    Ok(if stdout.is_empty() { stderr } else { stdout })
}

/// [`ask`], for an answer whose first `N` lines each hold one fact. Any other lines come second.
pub fn ask_facts<const N: usize>(
    program: &Path,
    args: &[&str],
) -> Result<([String; N], Vec<String>)> {
    let mut lines: Vec<String> = ask(program, args)?.lines().map(str::to_owned).collect();
    let rest = lines.split_off(N.min(lines.len()));
    match lines.try_into() {
        Ok(facts) => Ok((facts, rest)),
        Err(lines) => Err(ToolchainError::UnexpectedAnswer { program: program.to_owned(), lines }),
    }
}

/// How `child` ended and what it printed, unless it takes too long.
fn await_answer(child: &mut Child) -> io::Result<Option<(ExitStatus, [String; 2])>> {
    let started = Instant::now();
    let time_left = || PATIENCE.saturating_sub(started.elapsed());
    let stdout = read_aside(child.stdout.take().expect("stdout is piped"))?;
    let stderr = read_aside(child.stderr.take().expect("stderr is piped"))?;
    let [Ok(stdout), Ok(stderr)] = [stdout, stderr].map(|text| text.recv_timeout(time_left()))
    else {
        return Ok(None);
    };
    while !time_left().is_zero() {
        match child.try_wait()? {
            Some(status) => return Ok(Some((status, [stdout, stderr]))),
            None => thread::sleep(started.elapsed() / 32),
        }
    }
    Ok(None)
}

fn read_aside(pipe: impl Read + Send + 'static) -> io::Result<Receiver<String>> {
    let (sender, receiver) = mpsc::channel();
    thread::Builder::new().spawn(move || {
        let mut bytes = Vec::new();
        let _ = pipe.take(MAX_ANSWER_BYTES).read_to_end(&mut bytes);
        let _ = sender.send(String::from_utf8_lossy(&bytes).trim().to_owned());
    })?;
    Ok(receiver)
}
