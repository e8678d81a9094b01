//! Runs one process under limits and reports facts. It knows nothing of verdicts.
//!
//! The promise is protection from accidents, not from hostile code. No root is needed.
//!
//! A [`Sandbox`] starts the current executable again as a small supervisor, which starts,
//! confines and watches each [`Job`]. So a job's peak memory is its own and not the caller's, and
//! when the caller dies, however it dies, the supervisor ends the job and removes its files.
//!
//! ```standalone_crate
//! use std::time::Duration;
//! use sandbox::{Exit, Job, Limit, Sandbox};
//!
//! fn main() -> Result<(), sandbox::Error> {
//!     sandbox::supervise_if_asked();
//! #   if cfg!(windows) { return Ok(()) }
//!     let mut sandbox = Sandbox::start()?;
//!
//!     let mut job = Job::new("/bin/sh");
//!     job.args = vec!["-c".into(), "echo hello; exit 3".into()];
//!     let run = sandbox.run(&job)?;
//!     assert_eq!((run.exit, run.stdout), (Exit::Code(3), b"hello\n".to_vec()));
//!
//!     job.args[1] = "while :; do :; done".into();
//!     job.limits.cpu_time = Duration::from_millis(50);
//!     assert_eq!(sandbox.run(&job)?.exceeded, Some(Limit::CpuTime));
//!     Ok(())
//! }
//! ```

#![warn(unreachable_pub)]

mod client;
mod folder;
mod job;
#[allow(unsafe_code)]
mod os;
mod protocol;
mod supervisor;
mod watch;

pub use client::{Error, Interrupter, Sandbox};
pub use job::{Exit, Fault, Guards, Job, Limit, Limits, Run};
pub use supervisor::supervise_if_asked;
