//! Starts a process without copying this one.

use std::ffi::{c_int, c_void};
use std::mem::MaybeUninit;
use std::{io, ptr};

use crate::Job;
use crate::os::unix::check;

const STACK_BYTES: usize = 64 << 10;

/// A launcher's means to start processes, which the jobs that inherit its filter do not have.
pub(crate) struct Starter {
    /// Random, and gone from a job's memory once its program is executed.
    pub(super) password: u64,
    stack: Box<[MaybeUninit<u128>]>,
}

impl Starter {
    /// Which argument of `clone` carries the password. The kernel reads it only with other flags.
    pub(super) const PASSWORD_ARGUMENT: u8 = 2;

    pub(crate) fn new(job: &Job) -> io::Result<Starter> {
        let mut password = 0_u64;
        // SAFETY: the pointer and the size describe `password`.
        check(unsafe { libc::getrandom((&raw mut password).cast(), size_of::<u64>(), 0) })?;
        // To run a script, `execvp` copies a pointer to each argument onto the stack.
        let slots = STACK_BYTES / size_of::<u128>() + job.args.len();
        Ok(Starter { password, stack: Box::new_uninit_slice(slots) })
    }

    /// Runs `child` in a new process that borrows this one's memory, until it executes a program
    /// or exits. This is `vfork`, but with a stack of the child's own, which Rust needs.
    ///
    /// # Safety
    ///
    /// This process must have one thread, and `child` must neither allocate nor panic.
    pub(crate) unsafe fn start<F: FnMut()>(&mut self, mut child: F) -> io::Result<libc::pid_t> {
        extern "C" fn call<F: FnMut()>(child: *mut c_void) -> c_int {
            // SAFETY: this is the pointer made below, whose owner sleeps meanwhile.
            unsafe { (*child.cast::<F>())() };
            0
        }
        let top = self.stack.as_mut_ptr_range().end.cast();
        // With no address, CLONE_CHILD_SETTID does nothing. Without it, musl drops the password.
        let flags = libc::CLONE_VM | libc::CLONE_VFORK | libc::CLONE_CHILD_SETTID | libc::SIGCHLD;
        let (child, none) = ((&raw mut child).cast(), ptr::null_mut::<c_void>());
        // SAFETY: the stack is aligned, and it and `child` outlive the new process's use of them.
        check(unsafe { libc::clone(call::<F>, top, flags, child, self.password, none, none) })
    }
}
