//! The launcher: a copy of the supervisor that starts one job, as often as it is asked to.
//!
//! Copying a process for each job would cost half as much as a trivial job does. Lending it one's
//! memory (`vfork`) is free, but the lender's resident size then counts towards the job's peak. So
//! the lender is a process that runs next to no code, and stays smaller than its jobs.

use std::io;
use std::os::fd::{AsRawFd, RawFd};
use std::time::Duration;

use super::channel::{Receiver, Sender, channel};
use super::exec::Exec;
use super::system::{self, Confinement, Starter};
use super::{check, fork};
use crate::folder::Folder;
use crate::os::Usage;
use crate::{Exit, Guards, Job};

/// The supervisor's end. Dropping it ends the launcher.
pub(super) struct Launcher {
    pid: libc::pid_t,
    /// Each asks for a start, and gives the size that no file may pass.
    requests: Sender<u64>,
    /// Apart from the reports, so that a start does not wake the supervisor.
    leaders: Receiver<libc::pid_t>,
    reports: Receiver<Report>,
    is_idle: bool,
}

#[derive(Clone, Copy)]
enum Report {
    /// The program could not be run, for this `errno`.
    Failed(i32),
    /// The process has been waited for, and the launcher is ready for another request.
    Ended { status: libc::c_int, usage: libc::rusage },
}

impl Launcher {
    pub(super) fn start(job: &Job, folder: &Folder, guards: Guards) -> io::Result<Launcher> {
        let mut starter = Starter::new(job)?;
        let confinement = Confinement::prepare(job, folder, guards, &starter)?;
        let mut exec = Exec::prepare(job, folder, confinement)?;
        let (requests, its_requests) = channel()?;
        let (its_leaders, leaders) = channel()?;
        let (its_reports, reports) = channel()?;
        let launcher = || {
            // The streams are the supervisor's pipes to its caller, which must close when it ends.
            for fd in [0, 1, 2, requests.as_raw_fd(), leaders.as_raw_fd(), reports.as_raw_fd()] {
                // SAFETY: the copy exits without using or dropping their owners.
                unsafe { libc::close(fd) };
            }
            let end = serve(&mut starter, &mut exec, &its_requests, &its_leaders, &its_reports);
            if let Err(error) = end {
                report_failure(&error, &its_reports);
            }
        };
        // SAFETY: the supervisor has one thread.
        let pid = unsafe { fork(launcher) }?;
        Ok(Launcher { pid, requests, leaders, reports, is_idle: true })
    }

    /// Whether the last request's process has been waited for.
    pub(super) fn is_idle(&self) -> bool {
        self.is_idle
    }

    /// Starts the job, in which no file may pass `file_bytes`.
    pub(super) fn request(&mut self, file_bytes: u64) -> io::Result<()> {
        self.is_idle = false;
        self.requests.send(file_bytes)
    }

    /// The id of the process that was started, which leads a group. Ask once for each request.
    pub(super) fn leader(&self) -> Option<libc::pid_t> {
        self.leaders.receive()
    }

    /// Becomes readable when [`Launcher::end`] has something to say.
    pub(super) fn end_notice(&self) -> RawFd {
        self.reports.as_raw_fd()
    }

    /// Waits until the process has ended.
    pub(super) fn end(&mut self) -> io::Result<(Exit, Usage)> {
        match self.reports.receive() {
            Some(Report::Ended { status, usage }) => {
                self.is_idle = true;
                Ok((exit_of(status), usage_of(&usage)))
            }
            Some(Report::Failed(errno)) => Err(io::Error::from_raw_os_error(errno)),
            None => Err(io::Error::other("the process that started it was killed")),
        }
    }
}

impl Drop for Launcher {
    fn drop(&mut self) {
        // SAFETY: a null status pointer is allowed.
        unsafe {
            libc::kill(self.pid, libc::SIGKILL);
            libc::waitpid(self.pid, std::ptr::null_mut(), 0);
        }
    }
}

fn serve(
    starter: &mut Starter,
    exec: &mut Exec,
    requests: &Receiver<u64>,
    leaders: &Sender<libc::pid_t>,
    reports: &Sender<Report>,
) -> io::Result<()> {
    exec.confinement.enter_launcher()?;
    while let Some(file_bytes) = requests.receive() {
        let child = || {
            let Err(error) = exec.enter(file_bytes);
            report_failure(&error, reports);
        };
        // SAFETY: the launcher has one thread, and `child` neither allocates nor panics.
        let pid = unsafe { starter.start(child) }?;
        // As the child does, so that the group is there even where starting does not wait for it.
        // SAFETY: no memory is involved.
        unsafe { libc::setpgid(pid, pid) };
        leaders.send(pid)?;
        // SAFETY: `rusage` is plain integers.
        let (mut status, mut usage) = (0, unsafe { std::mem::zeroed() });
        // SAFETY: both pointers are to live locals.
        check(unsafe { libc::wait4(pid, &mut status, 0, &mut usage) })?;
        reports.send(Report::Ended { status, usage })?;
    }
    Ok(())
}

fn report_failure(error: &io::Error, reports: &Sender<Report>) {
    let _ = reports.send(Report::Failed(error.raw_os_error().unwrap_or(libc::EINVAL)));
}

fn exit_of(status: libc::c_int) -> Exit {
    match libc::WIFSIGNALED(status) {
        true => Exit::Signal(libc::WTERMSIG(status)),
        false => Exit::Code(libc::WEXITSTATUS(status)),
    }
}

fn usage_of(usage: &libc::rusage) -> Usage {
    let duration =
        |time: libc::timeval| Duration::new(time.tv_sec as u64, time.tv_usec as u32 * 1000);
    Usage {
        cpu_time: duration(usage.ru_utime) + duration(usage.ru_stime),
        memory_bytes: usage.ru_maxrss as u64 * system::MAX_RSS_UNIT,
    }
}
