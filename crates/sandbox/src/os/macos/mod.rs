//! macOS: the limits hold, but neither files nor system calls are guarded.

mod usage;

use std::io;

pub(super) use usage::{group_usage, process_usage};

use super::unix::fork;
use crate::folder::Folder;
use crate::{Guards, Job};

pub(super) const UTF8_LOCALE: &str = "en_US.UTF-8";
pub(super) const MAX_RSS_UNIT: u64 = 1;

pub(super) fn set_up_guards() -> Guards {
    Guards { files: false, system_calls: false }
}

pub(super) struct Confinement;

impl Confinement {
    pub(super) fn prepare(_: &Job, _: &Folder, _: Guards, _: &Starter) -> io::Result<Confinement> {
        Ok(Confinement)
    }

    pub(super) fn enter_launcher(&mut self) -> io::Result<()> {
        Ok(())
    }

    pub(super) fn enter_job(&mut self) -> io::Result<()> {
        Ok(())
    }
}

pub(super) struct Starter;

impl Starter {
    pub(super) fn new(_: &Job) -> io::Result<Starter> {
        Ok(Starter)
    }

    /// Runs `child` in a new process.
    ///
    /// # Safety
    ///
    /// This process must have one thread.
    pub(super) unsafe fn start(&mut self, child: impl FnMut()) -> io::Result<libc::pid_t> {
        // SAFETY: the caller promises what `fork` asks.
        unsafe { fork(child) }
    }
}
