//! What a job may do to the network and to other processes.

use std::net::TcpListener;
use std::process::{Command, Stdio};
use std::{env, fs, thread};

use libtest_mimic::Trial;
use sandbox::{Job, Sandbox};
use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};

use crate::actor::{DENIED, DONE};
use crate::endings::{Witness, wait_until};
use crate::jobs::{act, prints, shell, spawning, start};

pub fn trials() -> Vec<Trial> {
    trials![
        no_job_opens_a_socket,
        only_a_server_makes_a_local_socket,
        only_a_compiler_starts_a_process,
        threads_work,
        a_job_stays_in_its_group,
        a_job_signals_only_itself,
        without_landlock_a_job_still_signals_only_itself,
        a_killed_supervisor_takes_its_job_along,
    ]
}

fn no_job_opens_a_socket() {
    let (mut sandbox, listener) = (start(), TcpListener::bind("127.0.0.1:0").unwrap());
    let job = act("connect", &[&listener.local_addr().unwrap().to_string()]);
    let jobs = [job.clone(), spawning(job.clone()), listening(spawning(job))];
    assert_eq!(jobs.map(|job| prints(&mut sandbox, &job)), [DENIED; 3]);
}

fn listening(mut job: Job) -> Job {
    job.may_listen = true;
    job
}

fn only_a_server_makes_a_local_socket() {
    let (mut sandbox, job) = (start(), act("listen", &[]));
    let jobs = [job.clone(), spawning(job.clone()), listening(job)];
    assert_eq!(jobs.map(|job| prints(&mut sandbox, &job)), [DENIED, DENIED, DONE]);
}

fn only_a_compiler_starts_a_process() {
    let (mut sandbox, job) = (start(), act("spawn", &[]));
    let compiler = spawning(job.clone());
    let outcomes = [&job, &job, &compiler, &job].map(|job| prints(&mut sandbox, job));
    assert_eq!(outcomes, [DENIED, DENIED, DONE, DENIED]);

    // A shell may call `fork` or `vfork`, where Rust calls `clone`.
    let subshell = shell("(echo forked); :");
    assert_eq!(sandbox.run(&subshell).unwrap().stdout, b"");
    assert_eq!(prints(&mut sandbox, &spawning(subshell)), "forked\n");
}

fn threads_work() {
    assert_eq!(prints(&mut start(), &act("thread", &[])), DONE);
}

fn a_job_stays_in_its_group() {
    let mut sandbox = start();
    let supervisor = parent_of(prints(&mut sandbox, &shell("echo $PPID")).trim());
    assert_eq!(prints(&mut sandbox, &act("join-group", &[&supervisor])), DENIED);
}

fn a_job_signals_only_itself() {
    assert_signals_only_itself(start());
}

fn without_landlock_a_job_still_signals_only_itself() {
    let sandbox = start_without_landlock();
    assert!(!sandbox.guards().files);
    assert_signals_only_itself(sandbox);
}

fn assert_signals_only_itself(mut sandbox: Sandbox) {
    let mut bystander = Command::new("/bin/sh").stdin(Stdio::piped()).spawn().unwrap();
    let targets = format!("$$ $PPID {}", bystander.id());
    let job = shell(&format!("for id in {targets}; do kill -0 $id && echo yes || echo no; done"));
    // The second start has another id.
    let outcomes = [(); 2].map(|()| prints(&mut sandbox, &job));
    bystander.wait().unwrap();
    assert_eq!(outcomes, ["yes\nno\nno\n"; 2]);
}

/// The supervisor inherits a filter from the thread that starts it, and takes it for an old kernel.
fn start_without_landlock() -> Sandbox {
    let calls = [(libc::SYS_landlock_create_ruleset, Vec::new())].into();
    let missing = SeccompAction::Errno(libc::ENOSYS as u32);
    let architecture = env::consts::ARCH.try_into().unwrap();
    let filter = SeccompFilter::new(calls, SeccompAction::Allow, missing, architecture).unwrap();
    let start_filtered = || {
        seccompiler::apply_filter(&BpfProgram::try_from(filter).unwrap()).unwrap();
        start()
    };
    thread::spawn(start_filtered).join().unwrap()
}

fn a_killed_supervisor_takes_its_job_along() {
    let (mut sandbox, witness) = (start(), Witness::new());
    let root = sandbox.scratch().parent().unwrap().to_owned();
    thread::scope(|scope| {
        let run = scope.spawn(|| sandbox.run(&witness.job(r#"exec "$0" --act hold lock"#)));
        let kill = format!("kill -9 {}", parent_of(&witness.await_holder()));
        assert!(Command::new("/bin/sh").args(["-c", &kill]).status().unwrap().success());
        assert!(run.join().unwrap().is_err());
    });
    wait_until(|| witness.is_free());
    fs::remove_dir_all(root).unwrap();
}

/// A job's parent is its launcher, whose parent is the supervisor.
fn parent_of(id: &str) -> String {
    let status = fs::read_to_string(format!("/proc/{id}/status")).unwrap();
    status.lines().find_map(|line| line.strip_prefix("PPid:")).unwrap().trim().to_owned()
}
