//! Windows: job objects hold the limits, but neither files nor system calls are guarded.

mod endings;
mod folders;
mod group;
mod job_object;
mod spawner;

use std::io;

use windows_sys::core::BOOL;

pub(crate) use endings::{fault_of, is_file_too_large};
pub(crate) use folders::{make_private_folder, unlock_folder};
pub(crate) use group::ProcessGroup;
pub(crate) use spawner::{Spawner, detach};

fn check(succeeded: BOOL) -> io::Result<()> {
    if succeeded == 0 { Err(io::Error::last_os_error()) } else { Ok(()) }
}
