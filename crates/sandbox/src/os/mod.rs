//! Every system call of the crate, and every import that only some systems have.
//!
//! One folder an operating system; `unix` holds what Linux and macOS share. The rest of the crate
//! knows only the names below, so another system needs a folder that offers them and no more.

#[cfg(target_os = "linux")]
mod linux;
#[cfg(target_os = "macos")]
mod macos;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

#[cfg(not(any(target_os = "linux", target_os = "macos", windows)))]
compile_error!("the sandbox needs Linux, macOS or Windows");

use std::time::Duration;

pub(crate) use family::{
    ProcessGroup, Spawner, detach, fault_of, is_file_too_large, make_private_folder, unlock_folder,
};
#[cfg(unix)]
use unix as family;
#[cfg(windows)]
use windows as family;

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
