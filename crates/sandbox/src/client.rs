//! The caller's side: starts a supervisor and hands it jobs.

use std::io::{self, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::sync::{Arc, Weak};

use serde::de::DeserializeOwned;

use crate::folder::{self, Folder};
use crate::protocol::{self, Greeting, Reply, SUPERVISOR_ARGUMENT};
use crate::{Guards, Job, Run, os};

/// The sandbox failed. A job that fails is not an error: see [`Run`].
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The supervisor or its files could not be reached.
    #[error("the sandbox failed: {0}")]
    Io(io::Error),
    /// The supervisor could not do as it was asked, for this reason.
    #[error("the sandbox {0}")]
    Supervisor(String),
}

/// A supervisor and its scratch folder. It runs any number of jobs, one at a time.
#[derive(Debug)]
pub struct Sandbox {
    // Dropped first: the supervisor ends when its input does.
    requests: Arc<ChildStdin>,
    replies: BufReader<ChildStdout>,
    _supervisor: Awaited,
    folder: Folder,
    guards: Guards,
}

impl Sandbox {
    /// Starts a supervisor. The program's `main` must begin with [`crate::supervise_if_asked`].
    pub fn start() -> Result<Sandbox, Error> {
        let mut command = Command::new(std::env::current_exe().map_err(Error::Io)?);
        // Detached, so that it lives to clean up.
        let mut supervisor = os::detach(&mut command)
            .arg(SUPERVISOR_ARGUMENT)
            .arg(std::env::temp_dir())
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .map(Awaited)
            .map_err(Error::Io)?;
        let requests = Arc::new(supervisor.0.stdin.take().expect("stdin is piped"));
        let mut replies = BufReader::new(supervisor.0.stdout.take().expect("stdout is piped"));
        let greeting: Greeting = receive(&mut replies)?;
        Ok(Sandbox {
            requests,
            replies,
            _supervisor: supervisor,
            folder: greeting.folder(),
            guards: greeting.guards,
        })
    }

    /// The guards that are on.
    pub fn guards(&self) -> Guards {
        self.guards
    }

    /// The folder that jobs may write to. It goes when the sandbox does.
    pub fn scratch(&self) -> &Path {
        &self.folder.scratch
    }

    /// Empties the scratch folder.
    pub fn clear_scratch(&mut self) -> Result<(), Error> {
        folder::clear(self.scratch()).map_err(Error::Io)
    }

    /// A handle with which another thread can end this sandbox.
    pub fn interrupter(&self) -> Interrupter {
        Interrupter(Arc::downgrade(&self.requests))
    }

    /// Runs a job to its end or its limits. Nothing that it started is left running.
    pub fn run(&mut self, job: &Job) -> Result<Run, Error> {
        protocol::send(&mut &*self.requests, job).map_err(Error::Io)?;
        let mut run: Run = receive(&mut self.replies)?;
        run.stdout = folder::read_ends(&self.folder.stdout).map_err(Error::Io)?;
        run.stderr = folder::read_ends(&self.folder.stderr).map_err(Error::Io)?;
        Ok(run)
    }

    /// All that the last job wrote to its standard output, of which [`Run::stdout`] has the ends.
    pub fn whole_stdout(&self) -> Result<Vec<u8>, Error> {
        std::fs::read(&self.folder.stdout).map_err(Error::Io)
    }
}

/// Ends a [`Sandbox`] from another thread.
#[derive(Debug)]
pub struct Interrupter(Weak<ChildStdin>);

impl Interrupter {
    /// Kills the job that is running, if any. Its [`Sandbox::run`] and every later one fail.
    pub fn interrupt(&self) {
        if let Some(requests) = self.0.upgrade() {
            let _ = (&*requests).write_all(b"\n");
        }
    }
}

fn receive<T: DeserializeOwned>(replies: &mut BufReader<ChildStdout>) -> Result<T, Error> {
    match protocol::receive::<Reply<T>>(replies) {
        Ok(reply) => reply.map_err(Error::Supervisor),
        Err(error) => Err(Error::Supervisor(format!("lost its supervisor: {error}"))),
    }
}

/// A child that is waited for when dropped.
#[derive(Debug)]
struct Awaited(Child);

impl Drop for Awaited {
    fn drop(&mut self) {
        let _ = self.0.wait();
    }
}
