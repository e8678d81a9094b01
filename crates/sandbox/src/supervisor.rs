//! The supervisor: a small, single-threaded process that starts each job and cleans up after it.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;
use std::process::{self, Command, Stdio};

use tempfile::TempDir;

use crate::folder::{self, Folder};
use crate::protocol::{self, Greeting, Reply, SUPERVISOR_ARGUMENT};
use crate::{Guards, Job, Run, os, watch};

/// Becomes the supervisor, and never returns, if [`crate::Sandbox::start`] started this process.
///
/// Call it first in `main`, before any thread starts or much memory is used.
pub fn supervise_if_asked() {
    let mut args = std::env::args_os().skip(1);
    if args.next().as_deref() == Some(OsStr::new(SUPERVISOR_ARGUMENT))
        && let Some(temp_dir) = args.next()
    {
        supervise(Path::new(&temp_dir));
        process::exit(0);
    }
}

fn supervise(temp_dir: &Path) {
    let guards = os::become_supervisor();
    let mut replies = io::stdout().lock();
    match make_root(temp_dir) {
        Ok(root) => {
            // Every way out of `serve` means that the caller is gone.
            let _ = serve(Greeting { root: root.path().to_owned(), guards }, &mut replies);
            let _ = folder::clear(root.path());
        }
        Err(error) => {
            let reason = format!("cannot make a folder in {}: {error}", temp_dir.display());
            let _ = protocol::send(&mut replies, &Reply::<Greeting>::Err(reason));
        }
    }
}

fn make_root(temp_dir: &Path) -> io::Result<TempDir> {
    use std::os::unix::fs::PermissionsExt;
    let root = tempfile::Builder::new()
        .prefix("sandbox-")
        .permissions(fs::Permissions::from_mode(0o700))
        .tempdir_in(temp_dir.canonicalize()?)?;
    fs::create_dir(Folder::at(root.path()).scratch)?;
    Ok(root)
}

fn serve(greeting: Greeting, replies: &mut impl Write) -> io::Result<()> {
    protocol::send(replies, &Reply::Ok(&greeting))?;
    let folder = greeting.folder();
    loop {
        let job: Job = protocol::receive(&mut io::stdin().lock())?;
        let reply: Reply<Run> = run(&job, &folder, greeting.guards)
            .map_err(|error| format!("cannot run {}: {error}", job.program.display()));
        protocol::send(replies, &reply)?;
    }
}

fn run(job: &Job, folder: &Folder, guards: Guards) -> io::Result<Run> {
    let mut command = Command::new(&job.program);
    command
        .args(&job.args)
        .env_clear()
        .envs([("HOME", &folder.scratch), ("TMPDIR", &folder.scratch)])
        .envs([("PATH", "/usr/bin:/bin"), ("LC_ALL", os::UTF8_LOCALE)])
        .envs(job.env.iter().map(|(name, value)| (name, value)))
        .current_dir(job.working_dir.as_ref().unwrap_or(&folder.scratch))
        .stdin(Stdio::null())
        .stdout(create_empty(&folder.stdout)?)
        .stderr(create_empty(&folder.stderr)?);
    let confinement = os::Confinement::prepare(job, folder, guards)?;
    let group = os::ProcessGroup::spawn(command, &job.limits, confinement)?;
    watch::until_end(group, job, folder)
}

/// Truncating makes ext4 flush the file when it is closed, so an empty file is left alone.
fn create_empty(path: &Path) -> io::Result<File> {
    let file = File::options().create(true).append(true).open(path)?;
    if file.metadata()?.len() > 0 {
        file.set_len(0)?;
    }
    Ok(file)
}
