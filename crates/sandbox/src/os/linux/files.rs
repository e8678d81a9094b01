//! Which files a job may touch.

use std::path::PathBuf;

use landlock::{
    ABI, Access, AccessFs, Ruleset, RulesetAttr, RulesetCreated, RulesetCreatedAttr, RulesetError,
    Scope, path_beneath_rules,
};

use crate::Job;
use crate::folder::Folder;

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
    const ASK_VERSION: libc::c_uint = 1;
    // SAFETY: with this flag the kernel reads no memory.
    unsafe {
        libc::syscall(
            libc::SYS_landlock_create_ruleset,
            std::ptr::null::<u8>(),
            0_usize,
            ASK_VERSION,
        ) > 0
    }
}

pub(super) struct Rules(RulesetCreated);

impl Rules {
    /// Paths that do not exist are passed over.
    pub(super) fn of(job: &Job, folder: &Folder) -> Result<Rules, RulesetError> {
        let read = AccessFs::from_read(NEWEST_ABI);
        // No pipes or devices, on which the caller could hang when it reads a result back.
        let mut write = AccessFs::from_all(NEWEST_ABI)
            & !(AccessFs::MakeFifo | AccessFs::MakeChar | AccessFs::MakeBlock | AccessFs::MakeSock);
        write.set(AccessFs::MakeSym, job.may_spawn);
        let null = PathBuf::from("/dev/null");
        let writable = [&folder.scratch, &folder.stdout, &folder.stderr, &null]
            .into_iter()
            .chain(&job.writable);
        let rules = Ruleset::default()
            .handle_access(AccessFs::from_all(NEWEST_ABI))?
            .scope(Scope::from_all(NEWEST_ABI))?
            .create()?
            .add_rules(path_beneath_rules(SYSTEM, read))?
            .add_rules(path_beneath_rules(job.readable.iter().chain([&job.program]), read))?
            .add_rules(path_beneath_rules(writable, write))?;
        Ok(Rules(rules))
    }

    pub(super) fn enforce(self) -> Result<(), RulesetError> {
        self.0.restrict_self().map(drop)
    }
}
