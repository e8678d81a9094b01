//! Linux: Landlock guards files and seccomp guards system calls.

mod files;
mod syscalls;
mod usage;

use std::io;
use std::os::fd::{FromRawFd, OwnedFd, RawFd};

pub(crate) use usage::{group_usage, process_usage};

use super::check;
use crate::folder::Folder;
use crate::{Guards, Job};

pub(crate) const UTF8_LOCALE: &str = "C.UTF-8";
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

pub(super) fn exit_notice(pid: libc::pid_t) -> Option<OwnedFd> {
    // SAFETY: no memory is involved.
    let fd = check(unsafe { libc::syscall(libc::SYS_pidfd_open, pid, 0) }).ok()?;
    // SAFETY: the descriptor is new, and nothing else owns it.
    Some(unsafe { OwnedFd::from_raw_fd(fd as RawFd) })
}

/// One job's guards: prepared in the supervisor, entered in the child.
pub(crate) struct Confinement {
    files: Option<files::Rules>,
    is_one_process: bool,
}

impl Confinement {
    pub(crate) fn prepare(job: &Job, folder: &Folder, guards: Guards) -> io::Result<Confinement> {
        Ok(Confinement {
            files: guards
                .files
                .then(|| files::Rules::of(job, folder))
                .transpose()
                .map_err(io::Error::other)?,
            is_one_process: guards.system_calls && !job.may_spawn,
        })
    }

    pub(super) fn enter(self) -> io::Result<()> {
        // For when the supervisor itself is killed.
        // SAFETY: no memory is involved.
        check(unsafe { libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL) })?;
        if let Some(files) = self.files {
            files.enforce().map_err(io::Error::other)?;
        }
        if self.is_one_process {
            syscalls::filter_one_process().map_err(io::Error::other)?;
        }
        Ok(())
    }
}
