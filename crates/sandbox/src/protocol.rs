//! The talk between a caller and its supervisor: one JSON value a line.
//!
//! The supervisor first sends a `Reply<Greeting>`, then a `Reply<Run>` for each `Job`. The end of
//! its input is its lifeline: the caller has finished or died. A blank line ends it likewise.

use std::io::{self, BufRead, Write};
use std::path::PathBuf;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::Guards;
use crate::folder::Folder;

/// The first argument of a supervisor; the second is the folder for temporary files.
pub(crate) const SUPERVISOR_ARGUMENT: &str = "--sandbox-supervisor";

/// `Err` is the sandbox's own failure, never the job's.
pub(crate) type Reply<T> = Result<T, String>;

#[derive(Serialize, Deserialize)]
pub(crate) struct Greeting {
    pub(crate) root: PathBuf,
    pub(crate) guards: Guards,
}

impl Greeting {
    pub(crate) fn folder(&self) -> Folder {
        Folder::at(&self.root)
    }
}

pub(crate) fn send(to: &mut impl Write, message: &impl Serialize) -> io::Result<()> {
    let mut line = serde_json::to_vec(message)?;
    line.push(b'\n');
    to.write_all(&line)?;
    to.flush()
}

pub(crate) fn receive<T: DeserializeOwned>(from: &mut impl BufRead) -> io::Result<T> {
    let mut line = String::new();
    if from.read_line(&mut line)? == 0 {
        return Err(io::ErrorKind::UnexpectedEof.into());
    }
    Ok(serde_json::from_str(&line)?)
}
