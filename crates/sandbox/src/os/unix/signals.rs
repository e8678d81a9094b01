//! Which signals reach the supervisor, and what those that end a job mean.

use std::os::unix::process::CommandExt;
use std::process::Command;

use crate::{Exit, Fault};

/// Signals that end the caller, or come of its end. The supervisor outlives them to clean up.
const OUTLIVED: [libc::c_int; 5] =
    [libc::SIGHUP, libc::SIGINT, libc::SIGPIPE, libc::SIGQUIT, libc::SIGTERM];

/// Puts the process that `command` starts out of reach of the terminal's Ctrl-C.
pub(crate) fn detach(command: &mut Command) -> &mut Command {
    command.process_group(0)
}

pub(super) fn set_for_supervisor() {
    set(&OUTLIVED, libc::SIG_IGN);
    // A caller that ignores SIGCHLD would leave no exit status to collect.
    set(&[libc::SIGCHLD], libc::SIG_DFL);
}

pub(super) fn set_for_job() {
    set(&OUTLIVED, libc::SIG_DFL);
}

fn set(signals: &[libc::c_int], disposition: libc::sighandler_t) {
    for &signal in signals {
        // SAFETY: callers pass only SIG_IGN or SIG_DFL, which run no code.
        unsafe { libc::signal(signal, disposition) };
    }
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

/// Whether the system ended the job for writing past the largest size of a file.
pub(crate) fn is_file_too_large(exit: Exit) -> bool {
    exit == Exit::Signal(libc::SIGXFSZ)
}
