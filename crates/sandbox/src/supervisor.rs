//! The supervisor: a small, single-threaded process that starts each job and cleans up after it.

use std::ffi::OsStr;
use std::io::{self, BufReader, Write};
use std::path::Path;
use std::{fs, process};

use tempfile::TempDir;

use crate::folder::{self, Folder};
use crate::os::{self, Spawner};
use crate::protocol::{self, Greeting, Reply, SUPERVISOR_ARGUMENT};
use crate::{Job, Run, watch};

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
    let spawner = Spawner::take_over_process();
    let mut replies = io::stdout().lock();
    match make_root(temp_dir) {
        Ok(root) => {
            // Every way out of `serve` means that the caller is gone.
            let _ = serve(spawner, root.path(), &mut replies);
            let _ = folder::clear(root.path());
        }
        Err(error) => {
            let reason = format!("cannot make a folder in {}: {error}", temp_dir.display());
            let _ = protocol::send(&mut replies, &Reply::<Greeting>::Err(reason));
        }
    }
}

fn make_root(temp_dir: &Path) -> io::Result<TempDir> {
    let root = os::make_private_folder("sandbox-", &dunce::canonicalize(temp_dir)?)?;
    fs::create_dir(Folder::at(root.path()).scratch)?;
    Ok(root)
}

fn serve(mut spawner: Spawner, root: &Path, replies: &mut impl Write) -> io::Result<()> {
    let greeting = Greeting { root: root.to_owned(), guards: spawner.guards() };
    protocol::send(replies, &Reply::Ok(&greeting))?;
    let folder = greeting.folder();
    let mut requests = BufReader::new(io::stdin().lock());
    loop {
        let job: Job = protocol::receive(&mut requests)?;
        // An interruption that was read along with the job would never stir the lifeline.
        if !requests.buffer().is_empty() {
            return Ok(());
        }
        let reply: Reply<Run> = run(&job, &folder, &mut spawner)
            .map_err(|error| format!("cannot run {}: {error}", job.program.display()));
        protocol::send(replies, &reply)?;
    }
}

fn run(job: &Job, folder: &Folder, spawner: &mut Spawner) -> io::Result<Run> {
    folder.empty_prints()?;
    watch::until_end(spawner.spawn(job, folder)?, job, folder)
}
