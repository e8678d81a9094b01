//! Which system calls a job may make.

use std::io;

use libc::c_long;
use seccompiler::SeccompCmpArgLen::{Dword, Qword};
use seccompiler::SeccompCmpOp::{MaskedEq, Ne};

use super::filter::{Denial, Filter};
use super::starter::Starter;
use crate::Job;

/// Numbers that are the same on every architecture and that `libc` does not name on all of them.
const SYS_FCHMODAT2: c_long = 452;
const SYS_SETXATTRAT: c_long = 463;

const DENIED_TO_ALL: &[c_long] = &[
    // It could open a socket unseen.
    libc::SYS_io_uring_setup,
    // Memory that no resident size shows, or that outlives the job.
    libc::SYS_memfd_create,
    libc::SYS_shmget,
    libc::SYS_msgget,
    libc::SYS_semget,
    libc::SYS_mq_open,
    // Other processes, and leaving the group that is killed.
    libc::SYS_ptrace,
    libc::SYS_process_vm_readv,
    libc::SYS_process_vm_writev,
    libc::SYS_pidfd_send_signal,
    libc::SYS_setsid,
    libc::SYS_unshare,
    // Changes to files that Landlock does not see.
    libc::SYS_fchown,
    libc::SYS_fchownat,
    libc::SYS_setxattr,
    libc::SYS_lsetxattr,
    libc::SYS_fsetxattr,
    SYS_SETXATTRAT,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_chown,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_lchown,
];

/// What compilers need and other jobs do not.
const DENIED_TO_ONE_PROCESS: &[c_long] = &[
    libc::SYS_fchmod,
    libc::SYS_fchmodat,
    SYS_FCHMODAT2,
    libc::SYS_utimensat,
    libc::SYS_truncate,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_fork,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_vfork,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_chmod,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_utime,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_utimes,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_futimesat,
];

/// Calls whose first argument is the process to signal.
const SIGNALLING: &[c_long] = &[
    libc::SYS_kill,
    libc::SYS_tkill,
    libc::SYS_tgkill,
    libc::SYS_rt_sigqueueinfo,
    libc::SYS_rt_tgsigqueueinfo,
];

/// Installed once in the supervisor, from which every job inherits it.
pub(super) fn filter_all_jobs() -> io::Result<()> {
    // A filter cannot see clone3's flags. On ENOSYS, and only then, libc falls back to clone.
    Filter::new(always(&[libc::SYS_clone3]), libc::ENOSYS)?.install()?;
    let network = (libc::SYS_socket, vec![(0, Dword, Ne, libc::AF_UNIX as u64)]);
    Filter::new(always(DENIED_TO_ALL).chain([network]), libc::EPERM)?.install()
}

/// Denies what the job has no right to, if anything. Its launcher installs it, once for all starts.
pub(super) fn for_job(job: &Job, starter: &Starter) -> io::Result<Option<Filter>> {
    let mut denials = Vec::new();
    denials.extend(always(&[libc::SYS_socket]).filter(|_| !job.may_listen));
    denials.extend(one_process(starter).filter(|_| !job.may_spawn));
    (!denials.is_empty()).then(|| Filter::new(denials.into_iter(), libc::EPERM)).transpose()
}

/// Keeps a job to one process, with any threads.
fn one_process(starter: &Starter) -> impl Iterator<Item = Denial> {
    let is_no_thread = (0, Dword, MaskedEq(libc::CLONE_THREAD as u64), 0);
    let lacks_password = (Starter::PASSWORD_ARGUMENT, Qword, Ne, starter.password);
    always(DENIED_TO_ONE_PROCESS).chain([
        (libc::SYS_clone, vec![is_no_thread, lacks_password]),
        // What is left, `setpgid(0, 0)`, makes the job's group and afterwards changes nothing.
        (libc::SYS_setpgid, vec![(0, Dword, Ne, 0)]),
        (libc::SYS_setpgid, vec![(1, Dword, Ne, 0)]),
    ])
}

/// Keeps a job from signalling others. It holds the job's id, so each start installs its own.
pub(super) struct SignalFilter {
    filter: Filter,
    id_places: Vec<usize>,
}

impl SignalFilter {
    pub(super) fn new() -> io::Result<SignalFilter> {
        /// Stands for the id meanwhile. No other operand is like it.
        const BLANK: u32 = 0x7fff_fff1;
        let denials = SIGNALLING.iter().map(|&call| (call, vec![(0, Dword, Ne, BLANK.into())]));
        let filter = Filter::new(denials, libc::EPERM)?;
        Ok(SignalFilter { id_places: filter.places_of(BLANK), filter })
    }

    pub(super) fn install(&mut self, id: libc::pid_t) -> io::Result<()> {
        self.filter.set_operand(&self.id_places, id as u32);
        self.filter.install()
    }
}

fn always(calls: &[c_long]) -> impl Iterator<Item = Denial> {
    calls.iter().map(|&call| (call, Vec::new()))
}
