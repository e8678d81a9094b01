//! A job object: the system's own handle on a tree of processes.

use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle};
use std::time::Duration;
use std::{io, ptr};

use windows_sys::Win32::Foundation::HANDLE;
use windows_sys::Win32::System::JobObjects::{
    AssignProcessToJobObject, CreateJobObjectW, JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION,
    JOB_OBJECT_LIMIT_JOB_MEMORY, JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE,
    JOBOBJECT_BASIC_ACCOUNTING_INFORMATION, JOBOBJECT_EXTENDED_LIMIT_INFORMATION,
    JobObjectBasicAccountingInformation, JobObjectBasicProcessIdList,
    JobObjectExtendedLimitInformation, QueryInformationJobObject, SetInformationJobObject,
    TerminateJobObject,
};
use windows_sys::Win32::System::Threading::{
    OpenProcess, PROCESS_QUERY_LIMITED_INFORMATION, PROCESS_SYNCHRONIZE,
};

use super::check;

/// The exit code of a process that was killed, as shells report it elsewhere.
const KILLED: u32 = 128 + 9;
const MOST_LISTED: usize = 1024;
const NANOSECONDS_A_TICK: u64 = 100;

/// When its one handle closes, however that comes about, every process in it is killed.
pub(super) struct JobObject(OwnedHandle);

/// `JOBOBJECT_BASIC_PROCESS_ID_LIST`, with room for the list.
#[repr(C)]
struct ProcessIds {
    assigned: u32,
    listed: u32,
    ids: [usize; MOST_LISTED],
}

impl JobObject {
    /// Allocations fail once its processes have together committed `most_committed` bytes.
    pub(super) fn new(most_committed: Option<u64>) -> io::Result<JobObject> {
        // SAFETY: both pointers may be null, and the handle is new.
        let job = JobObject(unsafe { own(CreateJobObjectW(ptr::null(), ptr::null())) }?);
        let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
        limits.BasicLimitInformation.LimitFlags =
            JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
        if let Some(bytes) = most_committed.and_then(|bytes| bytes.try_into().ok()) {
            limits.BasicLimitInformation.LimitFlags |= JOB_OBJECT_LIMIT_JOB_MEMORY;
            limits.JobMemoryLimit = bytes;
        }
        // SAFETY: the pointer and the size describe `limits`, which is of this class.
        check(unsafe {
            SetInformationJobObject(
                job.0.as_raw_handle(),
                JobObjectExtendedLimitInformation,
                (&raw const limits).cast(),
                size_of_val(&limits) as u32,
            )
        })?;
        Ok(job)
    }

    /// Takes in a process, and all that it starts from now on.
    pub(super) fn adopt(&self, process: HANDLE) -> io::Result<()> {
        // SAFETY: no memory is involved.
        check(unsafe { AssignProcessToJobObject(self.0.as_raw_handle(), process) })
    }

    pub(super) fn kill(&self) {
        // SAFETY: no memory is involved.
        unsafe { TerminateJobObject(self.0.as_raw_handle(), KILLED) };
    }

    /// Of all its processes, those that have ended too.
    pub(super) fn cpu_time(&self) -> Duration {
        let mut totals = JOBOBJECT_BASIC_ACCOUNTING_INFORMATION::default();
        // SAFETY: `totals` is of this class.
        unsafe { self.query(JobObjectBasicAccountingInformation, &mut totals) };
        let ticks = totals.TotalUserTime + totals.TotalKernelTime;
        Duration::from_nanos(ticks as u64 * NANOSECONDS_A_TICK)
    }

    /// Those that are running, opened to be measured and awaited.
    pub(super) fn processes(&self) -> Vec<OwnedHandle> {
        let mut list = ProcessIds { assigned: 0, listed: 0, ids: [0; MOST_LISTED] };
        // SAFETY: `list` is of this class.
        unsafe { self.query(JobObjectBasicProcessIdList, &mut list) };
        let rights = PROCESS_QUERY_LIMITED_INFORMATION | PROCESS_SYNCHRONIZE;
        // SAFETY: no memory is involved, and the handle is new.
        let open = |id: &usize| unsafe { own(OpenProcess(rights, 0, *id as u32)) };
        list.ids.iter().take(list.listed as usize).flat_map(open).collect()
    }

    /// Leaves `answer` as it is if the system has none.
    ///
    /// # Safety
    ///
    /// `T` must be the structure of `class`.
    unsafe fn query<T>(&self, class: i32, answer: &mut T) {
        let (job, size) = (self.0.as_raw_handle(), size_of::<T>() as u32);
        // SAFETY: the pointer and the size describe `answer`.
        unsafe {
            QueryInformationJobObject(
                job,
                class,
                ptr::from_mut(answer).cast(),
                size,
                ptr::null_mut(),
            )
        };
    }
}

/// # Safety
///
/// `handle` must be null, or open and no one else's.
unsafe fn own(handle: HANDLE) -> io::Result<OwnedHandle> {
    check((!handle.is_null()).into())?;
    // SAFETY: the caller promises it.
    Ok(unsafe { OwnedHandle::from_raw_handle(handle) })
}
