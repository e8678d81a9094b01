//! Linux: Landlock guards files and seccomp guards system calls.

mod confinement;
mod files;
mod filter;
mod starter;
mod syscalls;
mod usage;

pub(super) use confinement::Confinement;
pub(super) use starter::Starter;
pub(super) use usage::{group_usage, process_usage};

use crate::Guards;

pub(super) const UTF8_LOCALE: &str = "C.UTF-8";
pub(super) const MAX_RSS_UNIT: u64 = 1024;

pub(super) fn set_up_guards() -> Guards {
    // Orphaned grandchildren come to this process, which can then wait for them.
    // SAFETY: no memory is involved.
    unsafe { libc::prctl(libc::PR_SET_CHILD_SUBREAPER, 1) };
    drop_capabilities();
    Guards { files: files::is_supported(), system_calls: syscalls::filter_all_jobs().is_ok() }
}

/// Root keeps only the right to pass file modes, which it needs to reach another user's toolchain.
fn drop_capabilities() {
    const VERSION_3: u32 = 0x2008_0522;
    const DAC_OVERRIDE: u32 = 1 << 1;
    let mut header = [VERSION_3, 0];
    let mut sets = [0_u32; 6];
    // SAFETY: the arrays have the layouts of the kernel's header and its two data records.
    unsafe {
        libc::syscall(libc::SYS_capget, header.as_mut_ptr(), sets.as_mut_ptr());
        let kept = sets[1] & DAC_OVERRIDE;
        libc::syscall(libc::SYS_capset, header.as_mut_ptr(), [kept, kept, 0, 0, 0, 0].as_ptr());
        // Or executing a program would give root everything back.
        libc::prctl(libc::PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
    }
}
