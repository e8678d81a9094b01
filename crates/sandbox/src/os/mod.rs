//! Every system call of the crate. Each system's module offers the same few names.

mod process;
#[cfg_attr(target_os = "linux", path = "linux/mod.rs")]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
mod system;

use std::io;
use std::time::Duration;

pub(crate) use process::ProcessGroup;
pub(crate) use system::{Confinement, UTF8_LOCALE, group_usage, process_usage};

use crate::{Exit, Fault, Guards};

/// Signals that end the caller. The supervisor outlives them to clean up.
const IGNORED_SIGNALS: [libc::c_int; 4] =
    [libc::SIGHUP, libc::SIGINT, libc::SIGQUIT, libc::SIGTERM];

#[derive(Clone, Copy, Default)]
pub(crate) struct Usage {
    pub(crate) cpu_time: Duration,
    pub(crate) memory_bytes: u64,
}

impl std::iter::Sum for Usage {
    fn sum<I: Iterator<Item = Usage>>(usages: I) -> Usage {
        usages.fold(Usage::default(), |total, usage| Usage {
            cpu_time: total.cpu_time + usage.cpu_time,
            memory_bytes: total.memory_bytes + usage.memory_bytes,
        })
    }
}

/// Readies this process to run jobs, and finds which guards work here.
pub(crate) fn become_supervisor() -> Guards {
    set_ignored_signals(libc::SIG_IGN);
    // A caller that ignores SIGCHLD would leave no exit status to collect.
    // SAFETY: the default disposition runs no code.
    unsafe { libc::signal(libc::SIGCHLD, libc::SIG_DFL) };
    system::set_up_guards()
}

pub(crate) fn fault_of(exit: Exit) -> Option<Fault> {
    Some(match exit {
        Exit::Signal(libc::SIGSEGV) => Fault::Segmentation,
        Exit::Signal(libc::SIGBUS) => Fault::Bus,
        Exit::Signal(libc::SIGABRT) => Fault::Abort,
        Exit::Signal(libc::SIGILL) => Fault::IllegalInstruction,
        Exit::Signal(libc::SIGTRAP) => Fault::Trap,
        Exit::Signal(libc::SIGFPE) => Fault::Arithmetic,
        _ => return None,
    })
}

fn set_ignored_signals(disposition: libc::sighandler_t) {
    for signal in IGNORED_SIGNALS {
        // SAFETY: callers pass only SIG_IGN or SIG_DFL, which run no code.
        unsafe { libc::signal(signal, disposition) };
    }
}

fn check<T: PartialEq + From<i8>>(result: T) -> io::Result<T> {
    if result == T::from(-1) { Err(io::Error::last_os_error()) } else { Ok(result) }
}
