//! Holds a running job to its limits.

use std::io;
use std::time::{Duration, Instant};

use crate::folder::Folder;
use crate::os::{self, ProcessGroup, Usage};
use crate::{Job, Limit, Limits, Run};

const POLL_INTERVAL: Duration = Duration::from_millis(5);
/// Measuring a whole group means looking at every process of the system.
const GROUP_POLL_INTERVAL: Duration = Duration::from_millis(100);

pub(crate) fn until_end(
    mut group: ProcessGroup<'_>,
    job: &Job,
    folder: &Folder,
) -> io::Result<Run> {
    let started = Instant::now();
    let interval = if job.may_spawn { GROUP_POLL_INTERVAL } else { POLL_INTERVAL };
    let mut killed_for = None;
    let (exit, usage) = loop {
        if let Some(end) = group.wait(interval)? {
            break end;
        }
        let usage = if job.may_spawn { group.usage() } else { group.leader_usage() };
        killed_for = killed_for
            .or_else(|| exceeded(&job.limits, usage, folder))
            .or((started.elapsed() > job.limits.wall_time).then_some(Limit::WallTime));
        if killed_for.is_some() {
            group.kill();
        }
    };
    drop(group);
    Ok(Run {
        exit,
        exceeded: killed_for
            .or_else(|| exceeded(&job.limits, usage, folder))
            .or(os::is_file_too_large(exit).then_some(Limit::Disk)),
        cpu_time: usage.cpu_time,
        peak_memory_bytes: usage.memory_bytes,
        stdout: Vec::new(),
        stderr: Vec::new(),
    })
}

/// Sizes decide overflow, since the JVM and Node carry on past a refused write.
fn exceeded(limits: &Limits, usage: Usage, folder: &Folder) -> Option<Limit> {
    if usage.memory_bytes > limits.memory_bytes {
        Some(Limit::Memory)
    } else if folder.output_bytes() > limits.output_bytes {
        Some(Limit::Output)
    } else if folder.scratch_bytes() > limits.disk_bytes {
        Some(Limit::Disk)
    } else {
        (usage.cpu_time > limits.cpu_time).then_some(Limit::CpuTime)
    }
}
