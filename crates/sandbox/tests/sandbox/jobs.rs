//! Jobs to run, and what the tests ask of their runs.

use std::ffi::OsStr;
use std::path::PathBuf;

use sandbox::{Exit, Job, Run, Sandbox};

use crate::actor;

pub fn start() -> Sandbox {
    Sandbox::start().unwrap()
}

pub fn run(job: &Job) -> Run {
    start().run(job).unwrap()
}

/// `$0` in the script is this program, which it may start if it may spawn.
pub fn shell(script: &str) -> Job {
    let mut job = Job::new("/bin/sh");
    job.args = vec!["-c".into(), script.into(), this_program().into()];
    job.readable.push(this_program());
    job
}

/// This program, doing one of the deeds in [`actor`].
pub fn act(deed: &str, operands: &[&dyn AsRef<OsStr>]) -> Job {
    let mut job = Job::new(this_program());
    job.args = vec![actor::ARGUMENT.into(), deed.into()];
    job.args.extend(operands.iter().map(|operand| operand.as_ref().to_owned()));
    job
}

pub fn spawning(mut job: Job) -> Job {
    job.may_spawn = true;
    job
}

pub fn this_program() -> PathBuf {
    std::env::current_exe().unwrap()
}

/// What a job that ends well prints.
#[track_caller]
pub fn prints(sandbox: &mut Sandbox, job: &Job) -> String {
    let run = sandbox.run(job).unwrap();
    let stderr = String::from_utf8_lossy(&run.stderr);
    assert_eq!((run.exit, run.exceeded), (Exit::Code(0), None), "{stderr}");
    String::from_utf8(run.stdout).unwrap()
}
