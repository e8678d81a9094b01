//! However a job, its sandbox or its caller ends, nothing is left behind.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use libtest_mimic::Trial;
use sandbox::{Exit, Job};
use tempfile::TempDir;

use crate::actor;
use crate::jobs::{prints, shell, spawning, start, this_program};

/// Scripts in which the job itself, or its child, holds the [`Witness`]'s lock.
const JOB_HOLDS: &str = r#"exec "$0" --act hold lock"#;
const CHILD_HOLDS: &str = r#""$0" --act hold lock & wait"#;

pub fn trials() -> Vec<Trial> {
    trials![
        a_jobs_children_end_with_it,
        a_dropped_sandbox_leaves_no_folder,
        an_interruption_ends_one_sandbox_only,
        an_interruption_fails_every_later_run,
        a_killed_caller_leaves_nothing,
    ]
}

/// A lock that a process holds for as long as it lives. Unlike its id, a zombie does not keep it.
pub struct Witness(TempDir);

impl Witness {
    pub fn new() -> Witness {
        Witness(tempfile::tempdir().unwrap())
    }

    pub fn job(&self, script: &str) -> Job {
        let mut job = spawning(shell(script));
        job.working_dir = Some(self.0.path().into());
        job.writable.push(self.0.path().into());
        job
    }

    /// Waits until the lock is taken, and gives the id of the holder's parent.
    pub fn await_holder(&self) -> String {
        let parent = || fs::read_to_string(self.path()).unwrap_or_default();
        wait_until(|| !parent().is_empty());
        parent()
    }

    pub fn is_free(&self) -> bool {
        File::open(self.path()).unwrap().try_lock_shared().is_ok()
    }

    fn path(&self) -> PathBuf {
        self.0.path().join("lock")
    }
}

#[track_caller]
pub fn wait_until(is_so: impl Fn() -> bool) {
    let start = Instant::now();
    while !is_so() {
        assert!(start.elapsed() < Duration::from_secs(15), "it never came about");
        thread::sleep(Duration::from_millis(5));
    }
}

fn a_jobs_children_end_with_it() {
    let (mut sandbox, witness) = (start(), Witness::new());
    prints(&mut sandbox, &witness.job(r#""$0" --act hold lock & until [ -s lock ]; do :; done"#));
    assert!(witness.is_free());
}

fn a_dropped_sandbox_leaves_no_folder() {
    let mut sandbox = start();
    let root = sandbox.scratch().parent().unwrap().to_owned();
    prints(&mut sandbox, &shell("echo printed; : >file"));
    drop(sandbox);
    assert!(!root.exists());
}

fn an_interruption_ends_one_sandbox_only() {
    let [(mut first, ended), (mut second, spared)] = [(); 2].map(|()| (start(), Witness::new()));
    let interrupter = first.interrupter();
    let waits = spared.job(r#""$0" --act hold lock & until [ -e go ]; do :; done"#);
    thread::scope(|scope| {
        let first = scope.spawn(|| first.run(&ended.job(CHILD_HOLDS)));
        let second = scope.spawn(|| second.run(&waits));
        ended.await_holder();
        spared.await_holder();
        interrupter.interrupt();
        assert!(first.join().unwrap().is_err());
        assert!(ended.is_free() && !spared.is_free());
        fs::write(spared.0.path().join("go"), "").unwrap();
        assert_eq!(second.join().unwrap().unwrap().exit, Exit::Code(0));
    });
}

fn an_interruption_fails_every_later_run() {
    let mut sandbox = start();
    sandbox.interrupter().interrupt();
    for _ in 0..2 {
        assert!(sandbox.run(&shell(":")).is_err());
    }
}

fn a_killed_caller_leaves_nothing() {
    for script in [JOB_HOLDS, CHILD_HOLDS] {
        let witness = Witness::new();
        let mut caller = Command::new(this_program());
        caller.args([actor::ARGUMENT, "call"]).arg(witness.0.path()).arg(script);
        let mut caller = caller.stdout(Stdio::piped()).spawn().unwrap();
        let scratch =
            BufReader::new(caller.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let root = Path::new(&scratch).parent().unwrap();
        witness.await_holder();
        assert!(root.exists() && !witness.is_free());

        caller.kill().unwrap();
        caller.wait().unwrap();
        wait_until(|| witness.is_free() && !root.exists());
    }
}
