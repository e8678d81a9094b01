//! Which files a job may touch.

use std::io;
use std::os::fd::{AsRawFd, OwnedFd};
use std::path::PathBuf;

use landlock::{
    ABI, Access, AccessFs, Ruleset, RulesetAttr, RulesetCreated, RulesetCreatedAttr, RulesetError,
    Scope, path_beneath_rules,
};

use crate::Job;
use crate::folder::Folder;
use crate::os::unix::check;

/// Older kernels enforce the part of it that they know.
const NEWEST_ABI: ABI = ABI::V6;

/// Not all of /usr: people keep projects, and so expected answers, in /usr/src.
const SYSTEM: &[&str] = &[
    "/bin",
    "/lib",
    "/lib64",
    "/usr/bin",
    "/usr/include",
    "/usr/lib",
    "/usr/lib64",
    "/usr/libexec",
    "/usr/share",
    "/usr/local/include",
    "/usr/local/lib",
    "/nix/store",
    "/home/linuxbrew/.linuxbrew",
    "/etc/ld.so.cache",
    "/etc/localtime",
    "/dev/random",
    "/dev/urandom",
    "/dev/zero",
    "/proc/cpuinfo",
    "/proc/meminfo",
    "/sys/devices/system/cpu",
];

pub(super) fn is_supported() -> bool {
    kernel_abi() >= ABI::V1 as libc::c_long
}

/// Whether the rules also keep a job from signalling others (Linux 6.12).
pub(super) fn scopes_signals() -> bool {
    kernel_abi() >= ABI::V6 as libc::c_long
}

fn kernel_abi() -> libc::c_long {
    const ASK_VERSION: libc::c_uint = 1;
    let no_attributes = std::ptr::null::<u8>();
    // SAFETY: with this flag the kernel reads no memory.
    unsafe { libc::syscall(libc::SYS_landlock_create_ruleset, no_attributes, 0_usize, ASK_VERSION) }
}

pub(super) struct Rules(OwnedFd);

impl Rules {
    pub(super) fn of(job: &Job, folder: &Folder) -> io::Result<Rules> {
        let fd: Option<OwnedFd> = ruleset(job, folder).map_err(io::Error::other)?.into();
        fd.map(Rules).ok_or_else(|| io::Error::other("Landlock made no ruleset"))
    }

    /// Unlike the library's method, this leaves the rules to be used again.
    pub(super) fn enforce(&self) -> io::Result<()> {
        // SAFETY: no memory is involved.
        check(unsafe { libc::syscall(libc::SYS_landlock_restrict_self, self.0.as_raw_fd(), 0) })
            .map(drop)
    }
}

/// Paths that do not exist are passed over.
fn ruleset(job: &Job, folder: &Folder) -> Result<RulesetCreated, RulesetError> {
    let read = AccessFs::from_read(NEWEST_ABI);
    // No pipes or devices, on which the caller could hang when it reads a result back.
    let mut write = AccessFs::from_all(NEWEST_ABI)
        & !(AccessFs::MakeFifo | AccessFs::MakeChar | AccessFs::MakeBlock);
    write.set(AccessFs::MakeSock, job.may_listen);
    write.set(AccessFs::MakeSym, job.may_spawn);
    let null = PathBuf::from("/dev/null");
    let writable =
        [&folder.scratch, &folder.stdout, &folder.stderr, &null].into_iter().chain(&job.writable);
    Ruleset::default()
        .handle_access(AccessFs::from_all(NEWEST_ABI))?
        .scope(Scope::from_all(NEWEST_ABI))?
        .create()?
        .add_rules(path_beneath_rules(SYSTEM, read))?
        .add_rules(path_beneath_rules(job.readable.iter().chain([&job.program]), read))?
        .add_rules(path_beneath_rules(writable, write))
}
