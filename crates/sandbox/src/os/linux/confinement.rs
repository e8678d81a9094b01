//! One job's guards: prepared in the supervisor, and entered without allocating.

use std::io;

use super::files::{self, Rules};
use super::filter::Filter;
use super::starter::Starter;
use super::syscalls::{self, SignalFilter};
use crate::folder::Folder;
use crate::os::unix::check;
use crate::{Guards, Job};

pub(crate) struct Confinement {
    files: Option<Rules>,
    system_calls: Option<Filter>,
    /// Only where Landlock cannot do its work: the kernel takes long to compile a filter.
    signals: Option<SignalFilter>,
    /// The parent of the next process to enter: the supervisor, and then the launcher.
    parent: libc::pid_t,
}

impl Confinement {
    pub(crate) fn prepare(
        job: &Job,
        folder: &Folder,
        guards: Guards,
        starter: &Starter,
    ) -> io::Result<Confinement> {
        let is_one_process = guards.system_calls && !job.may_spawn;
        let needs_signal_filter = is_one_process && !(guards.files && files::scopes_signals());
        Ok(Confinement {
            files: guards.files.then(|| Rules::of(job, folder)).transpose()?,
            system_calls: if guards.system_calls { syscalls::for_job(job, starter)? } else { None },
            signals: needs_signal_filter.then(SignalFilter::new).transpose()?,
            parent: own_id(),
        })
    }

    /// The part that every start of the job can inherit.
    pub(crate) fn enter_launcher(&mut self) -> io::Result<()> {
        die_with(self.parent)?;
        self.parent = own_id();
        self.system_calls.as_ref().map_or(Ok(()), Filter::install)
    }

    pub(crate) fn enter_job(&mut self) -> io::Result<()> {
        die_with(self.parent)?;
        // Not inherited, or the job could signal its launcher.
        self.files.as_ref().map_or(Ok(()), Rules::enforce)?;
        self.signals.as_mut().map_or(Ok(()), |signals| signals.install(own_id()))
    }
}

/// For when the supervisor itself is killed.
fn die_with(parent: libc::pid_t) -> io::Result<()> {
    // SAFETY: no memory is involved.
    check(unsafe { libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL) })?;
    // SAFETY: as above.
    let is_alive = unsafe { libc::getppid() } == parent;
    if is_alive { Ok(()) } else { Err(io::Error::from_raw_os_error(libc::ESRCH)) }
}

fn own_id() -> libc::pid_t {
    // SAFETY: no memory is involved.
    unsafe { libc::getpid() }
}
