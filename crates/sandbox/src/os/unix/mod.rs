//! What Linux and macOS share. Each of them offers the rest under the same names, as `system`.

mod channel;
mod exec;
mod folders;
mod group;
mod launcher;
mod signals;
mod spawner;

use std::io;

pub(crate) use folders::{make_private_folder, unlock_folder};
pub(crate) use group::ProcessGroup;
pub(crate) use signals::{detach, fault_of, is_file_too_large};
pub(crate) use spawner::Spawner;

#[cfg(target_os = "linux")]
use super::linux as system;
#[cfg(target_os = "macos")]
use super::macos as system;

pub(super) fn check<T: PartialEq + From<i8>>(result: T) -> io::Result<T> {
    if result == T::from(-1) { Err(io::Error::last_os_error()) } else { Ok(result) }
}

/// Runs `child` in a copy of this process, which then exits.
///
/// # Safety
///
/// This process must have one thread.
pub(super) unsafe fn fork(child: impl FnOnce()) -> io::Result<libc::pid_t> {
    // SAFETY: with one thread, no lock is held, so the copy may run any code.
    let pid = check(unsafe { libc::fork() })?;
    if pid == 0 {
        // Unwinding any further would drop what the parent owns, such as its folder.
        let _ = std::panic::catch_unwind(std::panic::AssertUnwindSafe(child));
        // SAFETY: no memory is involved.
        unsafe { libc::_exit(0) };
    }
    Ok(pid)
}
