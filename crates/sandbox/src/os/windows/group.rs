//! Awaiting, measuring and killing a job and all that it starts.

use std::cell::Cell;
use std::marker::PhantomData;
use std::os::windows::io::AsRawHandle;
use std::os::windows::process::CommandExt;
use std::process::{Child, Command};
use std::time::Duration;
use std::{io, ptr};

use windows_sys::Win32::Foundation::{HANDLE, NTSTATUS, RtlNtStatusToDosError, WAIT_OBJECT_0};
use windows_sys::Win32::System::Pipes::PeekNamedPipe;
use windows_sys::Win32::System::ProcessStatus::{K32GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};
use windows_sys::Win32::System::Threading::{CREATE_SUSPENDED, WaitForSingleObject};

use super::job_object::JobObject;
use super::{Spawner, check};
use crate::os::Usage;
use crate::{Exit, Limits};

/// Runtimes commit much that they never touch, so the cap on that lies far above the memory limit.
/// It stops a job whose pages the system swaps out as fast as they are filled.
const UNTOUCHED_BYTES: u64 = 2 << 30;
const DYING_TIME: Duration = Duration::from_secs(10);

// The standard library keeps no handle to the first thread, which `ResumeThread` would need.
#[link(name = "ntdll")]
unsafe extern "system" {
    fn NtResumeProcess(process: HANDLE) -> NTSTATUS;
}

/// A job and all that it started. Dropping it kills them and waits until they are gone.
pub(crate) struct ProcessGroup<'a> {
    leader: Child,
    job: JobObject,
    peak_memory_bytes: Cell<u64>,
    one_at_a_time: PhantomData<&'a mut Spawner>,
}

impl ProcessGroup<'_> {
    pub(super) fn start(command: &mut Command, limits: &Limits) -> io::Result<Self> {
        let most_committed = limits.memory_bytes.saturating_mul(2).checked_add(UNTOUCHED_BYTES);
        let job = JobObject::new(most_committed)?;
        // Suspended, so that it starts nothing before it is in the job object.
        let mut leader = command.creation_flags(CREATE_SUSPENDED).spawn()?;
        if let Err(error) = job.adopt(leader.as_raw_handle()).and_then(|()| resume(&leader)) {
            let _ = leader.kill();
            return Err(error);
        }
        Ok(ProcessGroup {
            leader,
            job,
            peak_memory_bytes: Cell::new(0),
            one_at_a_time: PhantomData,
        })
    }

    /// Waits a while for the leader to exit. Fails if the lifeline, standard input, stirs.
    pub(crate) fn wait(&mut self, at_most: Duration) -> io::Result<Option<(Exit, Usage)>> {
        let has_ended = has_ended_within(at_most, &self.leader);
        if has_lifeline_stirred() {
            return Err(io::ErrorKind::BrokenPipe.into());
        }
        if !has_ended {
            return Ok(None);
        }
        let code = self.leader.wait()?.code().expect("every ending has a code on Windows");
        Ok(Some((Exit::Code(code), self.usage())))
    }

    /// Nothing keeps a job from starting processes here, so they always count.
    pub(crate) fn leader_usage(&self) -> Usage {
        self.usage()
    }

    pub(crate) fn usage(&self) -> Usage {
        let running: Vec<_> = self.job.processes().iter().map(memory_of).collect();
        let together = running.iter().map(|memory| memory.WorkingSetSize).sum();
        let peaks = running.iter().copied().chain([memory_of(&self.leader)]);
        let peak = peaks.map(|memory| memory.PeakWorkingSetSize).fold(together, usize::max);
        self.peak_memory_bytes.update(|before| before.max(peak as u64));
        Usage { cpu_time: self.job.cpu_time(), memory_bytes: self.peak_memory_bytes.get() }
    }

    pub(crate) fn kill(&self) {
        self.job.kill();
    }
}

impl Drop for ProcessGroup<'_> {
    fn drop(&mut self) {
        // A dying process keeps its files open, and an open file cannot be removed.
        let dying = self.job.processes();
        self.kill();
        for process in dying {
            has_ended_within(DYING_TIME, &process);
        }
    }
}

fn resume(process: &Child) -> io::Result<()> {
    // SAFETY: no memory is involved.
    match unsafe { RtlNtStatusToDosError(NtResumeProcess(process.as_raw_handle())) } {
        0 => Ok(()),
        error => Err(io::Error::from_raw_os_error(error as i32)),
    }
}

fn has_ended_within(time: Duration, process: &impl AsRawHandle) -> bool {
    // SAFETY: no memory is involved.
    unsafe {
        WaitForSingleObject(process.as_raw_handle(), time.as_millis() as u32) == WAIT_OBJECT_0
    }
}

fn has_lifeline_stirred() -> bool {
    let (pipe, mut waiting) = (io::stdin().as_raw_handle(), 0);
    // SAFETY: the one pointer that is not null is to a live local.
    let peeked = check(unsafe {
        PeekNamedPipe(pipe, ptr::null_mut(), 0, ptr::null_mut(), &mut waiting, ptr::null_mut())
    });
    peeked.is_err() || waiting > 0
}

/// All zero if the system cannot tell.
fn memory_of(process: &impl AsRawHandle) -> PROCESS_MEMORY_COUNTERS {
    let mut memory = PROCESS_MEMORY_COUNTERS::default();
    let size = size_of_val(&memory) as u32;
    // SAFETY: the pointer and the size describe `memory`.
    unsafe { K32GetProcessMemoryInfo(process.as_raw_handle(), &mut memory, size) };
    memory
}
