//! Which system calls a job may make.

use std::collections::BTreeMap;

use libc::c_long;
use seccompiler::{
    BpfProgram, Error, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition,
    SeccompFilter, SeccompRule,
};

/// Numbers that are the same on every architecture and that `libc` does not name on all of them.
const SYS_FCHMODAT2: c_long = 452;
const SYS_SETXATTRAT: c_long = 463;

const DENIED_TO_ALL: &[c_long] = &[
    // The network.
    libc::SYS_socket,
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
    libc::SYS_setpgid,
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

/// A call with no rules is always denied; otherwise, when any of its rules matches.
type Denials = BTreeMap<i64, Vec<SeccompRule>>;

/// Installed once in the supervisor, from which every job inherits it.
pub(super) fn filter_all_jobs() -> Result<(), Error> {
    // A filter cannot see clone3's flags. On ENOSYS, and only then, libc falls back to clone.
    deny(always(&[libc::SYS_clone3]), libc::ENOSYS)?;
    deny(always(DENIED_TO_ALL), libc::EPERM)
}

/// Keeps the calling process to itself: threads, but no children and no signals to others.
pub(super) fn filter_one_process() -> Result<(), Error> {
    let first_argument = |test, value| -> Result<_, Error> {
        Ok(vec![SeccompRule::new(vec![SeccompCondition::new(
            0,
            SeccompCmpArgLen::Dword,
            test,
            value,
        )?])?])
    };
    let mut denials = always(DENIED_TO_ONE_PROCESS);
    denials.insert(
        libc::SYS_clone,
        first_argument(SeccompCmpOp::MaskedEq(libc::CLONE_THREAD as u64), 0)?,
    );
    for &call in SIGNALLING {
        denials.insert(call, first_argument(SeccompCmpOp::Ne, std::process::id().into())?);
    }
    deny(denials, libc::EPERM)
}

fn always(calls: &[c_long]) -> Denials {
    calls.iter().map(|&call| (call, Vec::new())).collect()
}

fn deny(denials: Denials, errno: i32) -> Result<(), Error> {
    let architecture = std::env::consts::ARCH.try_into()?;
    let filter = SeccompFilter::new(
        denials,
        SeccompAction::Allow,
        SeccompAction::Errno(errno as u32),
        architecture,
    )?;
    seccompiler::apply_filter(&BpfProgram::try_from(filter)?)
}
