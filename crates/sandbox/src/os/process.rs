//! Starting, awaiting and killing a job's process group.

use std::io;
use std::os::fd::{AsRawFd, OwnedFd};
use std::os::unix::process::CommandExt;
use std::process::Command;
use std::time::Duration;

use super::{Confinement, Usage, check, system};
use crate::{Exit, Limits};

/// Room for recursion a million calls deep.
const STACK_BYTES: libc::rlim_t = 256 << 20;

/// A job and all that it started. Dropping it kills them and waits until they are gone.
pub(crate) struct ProcessGroup {
    leader: libc::pid_t,
    /// Becomes readable when the leader exits, where the system has such a thing.
    exit_notice: Option<OwnedFd>,
}

impl ProcessGroup {
    pub(crate) fn spawn(
        mut command: Command,
        limits: &Limits,
        confinement: Confinement,
    ) -> io::Result<Self> {
        // One byte over, so that a file that was cut short is seen to be too large.
        let file_bytes = limits.disk_bytes.max(limits.output_bytes).saturating_add(1);
        let mut confinement = Some(confinement);
        let in_child = move || {
            super::set_ignored_signals(libc::SIG_DFL);
            set_limits(file_bytes)?;
            confinement.take().map_or(Ok(()), Confinement::enter)
        };
        // SAFETY: the supervisor has one thread, so its forked child may run any code.
        let child = unsafe { command.process_group(0).pre_exec(in_child) }.spawn()?;
        let leader = child.id() as libc::pid_t;
        Ok(ProcessGroup { leader, exit_notice: system::exit_notice(leader) })
    }

    pub(crate) fn id(&self) -> libc::pid_t {
        self.leader
    }

    /// Waits a while for the leader to exit. Fails if the lifeline, standard input, stirs.
    pub(crate) fn wait(&mut self, at_most: Duration) -> io::Result<Option<(Exit, Usage)>> {
        let notice = self.exit_notice.as_ref().map_or(-1, AsRawFd::as_raw_fd);
        let mut watched = [libc::STDIN_FILENO, notice].map(|fd| libc::pollfd {
            fd,
            events: libc::POLLIN,
            revents: 0,
        });
        // SAFETY: the pointer and the count describe `watched`. An interruption is a short wait.
        unsafe { libc::poll(watched.as_mut_ptr(), 2, at_most.as_millis() as libc::c_int) };
        if watched[0].revents != 0 {
            return Err(io::ErrorKind::BrokenPipe.into());
        }

        let mut status = 0;
        // SAFETY: `rusage` is plain integers.
        let mut usage: libc::rusage = unsafe { std::mem::zeroed() };
        // SAFETY: both pointers are to live locals.
        if check(unsafe { libc::wait4(self.leader, &mut status, libc::WNOHANG, &mut usage) })? == 0
        {
            return Ok(None);
        }
        let exit = match libc::WIFSIGNALED(status) {
            true => Exit::Signal(libc::WTERMSIG(status)),
            false => Exit::Code(libc::WEXITSTATUS(status)),
        };
        let duration =
            |time: libc::timeval| Duration::new(time.tv_sec as u64, time.tv_usec as u32 * 1000);
        let cpu_time = duration(usage.ru_utime) + duration(usage.ru_stime);
        Ok(Some((
            exit,
            Usage { cpu_time, memory_bytes: usage.ru_maxrss as u64 * system::MAX_RSS_UNIT },
        )))
    }

    pub(crate) fn kill(&self) {
        // SAFETY: no memory is involved.
        unsafe { libc::kill(-self.leader, libc::SIGKILL) };
    }
}

impl Drop for ProcessGroup {
    fn drop(&mut self) {
        self.kill();
        // SAFETY: a null status pointer is allowed.
        while unsafe { libc::waitpid(-self.leader, std::ptr::null_mut(), 0) } > 0 {}
    }
}

/// Memory is not among these: address-space limits stop the JVM, Node and Go from starting.
fn set_limits(file_bytes: u64) -> io::Result<()> {
    let wanted = [
        (libc::RLIMIT_CORE, 0),
        (libc::RLIMIT_FSIZE, file_bytes),
        (libc::RLIMIT_STACK, STACK_BYTES),
    ];
    for (resource, value) in wanted {
        let mut limit = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
        // SAFETY: the pointer is to a live local.
        check(unsafe { libc::getrlimit(resource, &mut limit) })?;
        limit.rlim_cur = value.min(limit.rlim_max);
        // SAFETY: as above.
        check(unsafe { libc::setrlimit(resource, &limit) })?;
    }
    Ok(())
}
