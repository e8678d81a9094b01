//! Awaiting, measuring and killing a job's process group.

use std::cell::OnceCell;
use std::io;
use std::time::Duration;

use super::launcher::Launcher;
use super::system;
use crate::os::Usage;
use crate::{Exit, Limits};

/// A job and all that it started. Dropping it kills them and waits until they are gone.
pub(crate) struct ProcessGroup<'a> {
    launcher: &'a mut Launcher,
    /// Fetched when it is first needed, and `None` if nothing was started.
    leader: OnceCell<Option<libc::pid_t>>,
}

impl<'a> ProcessGroup<'a> {
    pub(super) fn start(launcher: &'a mut Launcher, limits: &Limits) -> io::Result<Self> {
        // One byte over, so that a file that was cut short is seen to be too large.
        launcher.request(limits.disk_bytes.max(limits.output_bytes).saturating_add(1))?;
        Ok(ProcessGroup { launcher, leader: OnceCell::new() })
    }

    /// Waits a while for the leader to exit. Fails if the lifeline, standard input, stirs.
    pub(crate) fn wait(&mut self, at_most: Duration) -> io::Result<Option<(Exit, Usage)>> {
        let mut watched = [libc::STDIN_FILENO, self.launcher.end_notice()].map(|fd| libc::pollfd {
            fd,
            events: libc::POLLIN,
            revents: 0,
        });
        // SAFETY: the pointer and the count describe `watched`. An interruption is a short wait.
        unsafe { libc::poll(watched.as_mut_ptr(), 2, at_most.as_millis() as libc::c_int) };
        match watched.map(|fd| fd.revents != 0) {
            [true, _] => Err(io::ErrorKind::BrokenPipe.into()),
            [false, false] => Ok(None),
            [false, true] => self.launcher.end().map(Some),
        }
    }

    pub(crate) fn leader_usage(&self) -> Usage {
        self.leader().map(system::process_usage).unwrap_or_default()
    }

    pub(crate) fn usage(&self) -> Usage {
        self.leader().map(system::group_usage).unwrap_or_default()
    }

    pub(crate) fn kill(&self) {
        if let Some(leader) = self.leader() {
            // SAFETY: no memory is involved.
            unsafe { libc::kill(-leader, libc::SIGKILL) };
        }
    }

    fn leader(&self) -> Option<libc::pid_t> {
        *self.leader.get_or_init(|| self.launcher.leader())
    }
}

impl Drop for ProcessGroup<'_> {
    fn drop(&mut self) {
        let Some(leader) = self.leader() else { return };
        self.kill();
        // The leader is the launcher's child. Its orphans come to this process once it has ended.
        if !self.launcher.is_idle() {
            let _ = self.launcher.end();
        }
        // SAFETY: a null status pointer is allowed.
        while unsafe { libc::waitpid(-leader, std::ptr::null_mut(), 0) } > 0 {}
    }
}
