//! Each limit stops a job, and is named.

use std::time::Duration;

use libtest_mimic::Trial;
use sandbox::{Exit, Job, Limit, Limits, Run};

use crate::jobs::{act, run, shell, spawning};

const SHORT: Duration = Duration::from_millis(50);
const KILLED: Exit = Exit::Signal(9);

pub fn trials() -> Vec<Trial> {
    trials![
        cpu_time_stops_a_loop,
        cpu_time_counts_children,
        wall_time_stops_a_sleep,
        memory_stops_a_hoard,
        memory_counts_children,
        a_brief_peak_of_memory_is_noticed,
        output_stops_a_flood,
        output_counts_both_streams_to_the_byte,
        disk_counts_the_scratch_files_together,
        disk_caps_one_file_elsewhere,
    ]
}

fn run_with(mut job: Job, change: impl FnOnce(&mut Limits)) -> Run {
    change(&mut job.limits);
    run(&job)
}

fn cpu_time_stops_a_loop() {
    let run = run_with(shell("while :; do :; done"), |limits| limits.cpu_time = SHORT);
    assert_eq!((run.exceeded, run.exit), (Some(Limit::CpuTime), KILLED));
    assert!(run.cpu_time >= SHORT, "{run:?}");
}

fn cpu_time_counts_children() {
    let job = spawning(shell("while :; do :; done & wait"));
    assert_eq!(run_with(job, |limits| limits.cpu_time = SHORT).exceeded, Some(Limit::CpuTime));
}

fn wall_time_stops_a_sleep() {
    let run = run_with(act("sleep", &[]), |limits| limits.wall_time = SHORT);
    assert_eq!((run.exceeded, run.exit), (Some(Limit::WallTime), KILLED));
}

fn memory_stops_a_hoard() {
    let run = run_with(act("hoard", &[&"64"]), |limits| limits.memory_bytes = 32 << 20);
    assert_eq!((run.exceeded, run.exit), (Some(Limit::Memory), KILLED));
}

fn memory_counts_children() {
    let job = spawning(shell(r#"for child in 1 2 3; do "$0" --act hoard 20 & done; wait"#));
    let run = run_with(job, |limits| limits.memory_bytes = 50 << 20);
    assert_eq!(run.exceeded, Some(Limit::Memory));
}

fn a_brief_peak_of_memory_is_noticed() {
    // A group is polled too seldom to be caught at it.
    let run = run_with(spawning(act("fill", &[&"20"])), |limits| limits.memory_bytes = 16 << 20);
    assert_eq!(run.exceeded, Some(Limit::Memory));
}

fn output_stops_a_flood() {
    let run = run_with(shell("while :; do echo flood; done"), |limits| limits.output_bytes = 1000);
    assert_eq!((run.exceeded, run.exit), (Some(Limit::Output), KILLED));
}

fn output_counts_both_streams_to_the_byte() {
    for (bytes, exceeded) in [(6, None), (5, Some(Limit::Output))] {
        let job = shell("printf abc; printf def >&2");
        assert_eq!(run_with(job, |limits| limits.output_bytes = bytes).exceeded, exceeded);
    }
}

fn disk_counts_the_scratch_files_together() {
    for (bytes, exceeded) in [(20_000, None), (19_999, Some(Limit::Disk))] {
        let job = shell("printf %10000s x >a; printf %10000s x >b");
        assert_eq!(run_with(job, |limits| limits.disk_bytes = bytes).exceeded, exceeded);
    }
}

fn disk_caps_one_file_elsewhere() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("large");
    let mut job = act("write", &[&file, &"100000"]);
    job.writable.push(folder.path().into());
    let run = run_with(job, |limits| (limits.disk_bytes, limits.output_bytes) = (1000, 1000));
    assert_eq!(run.exceeded, Some(Limit::Disk));
    assert_eq!(file.metadata().unwrap().len(), 1001);
}
