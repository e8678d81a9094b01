//! The time and memory of running processes, from libproc.

use std::time::Duration;

use crate::os::Usage;
use crate::os::unix::check;

pub(crate) fn process_usage(pid: libc::pid_t) -> Usage {
    // SAFETY: the record is plain integers.
    let mut info: libc::rusage_info_v2 = unsafe { std::mem::zeroed() };
    // SAFETY: the flavour names the type of `info`.
    if check(unsafe { libc::proc_pid_rusage(pid, libc::RUSAGE_INFO_V2, (&raw mut info).cast()) })
        .is_err()
    {
        return Usage::default();
    }
    let ticks = info.ri_user_time
        + info.ri_system_time
        + info.ri_child_user_time
        + info.ri_child_system_time;
    Usage { cpu_time: duration_of_ticks(ticks), memory_bytes: info.ri_resident_size }
}

pub(crate) fn group_usage(group: libc::pid_t) -> Usage {
    let mut pids: [libc::pid_t; 256] = [0; 256];
    // SAFETY: the pointer and the size in bytes describe `pids`.
    unsafe {
        libc::proc_listpgrppids(group, pids.as_mut_ptr().cast(), size_of_val(&pids) as libc::c_int)
    };
    pids.into_iter().filter(|&pid| pid > 0).map(process_usage).sum()
}

/// A tick is a nanosecond on Intel, and longer on Apple silicon.
#[allow(deprecated, reason = "libc points to the mach2 crate, which is much for one call")]
fn duration_of_ticks(ticks: u64) -> Duration {
    let mut timebase = libc::mach_timebase_info { numer: 1, denom: 1 };
    // SAFETY: the pointer is to a live local.
    unsafe { libc::mach_timebase_info(&mut timebase) };
    Duration::from_nanos(ticks * u64::from(timebase.numer) / u64::from(timebase.denom))
}
