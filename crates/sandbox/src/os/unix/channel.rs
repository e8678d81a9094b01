//! Pipes that carry plain values between copies of one process.
//!
//! They call the C library directly: a launcher grows by every part of the program that it runs.

use std::io::{self, PipeReader, PipeWriter};
use std::marker::PhantomData;
use std::mem::MaybeUninit;
use std::os::fd::{AsRawFd, RawFd};

use super::check;

pub(super) struct Sender<T>(PipeWriter, PhantomData<T>);
pub(super) struct Receiver<T>(PipeReader, PhantomData<T>);

pub(super) fn channel<T: Copy + 'static>() -> io::Result<(Sender<T>, Receiver<T>)> {
    /// No system's pipes split a write of this size.
    const WHOLE_BYTES: usize = 512;
    const { assert!(size_of::<T>() <= WHOLE_BYTES) };
    let (reader, writer) = io::pipe()?;
    Ok((Sender(writer, PhantomData), Receiver(reader, PhantomData)))
}

impl<T> Sender<T> {
    pub(super) fn send(&self, value: T) -> io::Result<()> {
        // SAFETY: the pointer and the size describe `value`.
        check(unsafe { libc::write(self.as_raw_fd(), (&raw const value).cast(), size_of::<T>()) })
            .map(drop)
    }
}

impl<T> Receiver<T> {
    /// `None` if every sender is gone.
    pub(super) fn receive(&self) -> Option<T> {
        let mut value = MaybeUninit::<T>::uninit();
        // SAFETY: the pointer and the size describe `value`, and only whole values are ever sent.
        unsafe {
            let count = libc::read(self.as_raw_fd(), value.as_mut_ptr().cast(), size_of::<T>());
            (count as usize == size_of::<T>()).then(|| value.assume_init())
        }
    }
}

impl<T> AsRawFd for Sender<T> {
    fn as_raw_fd(&self) -> RawFd {
        self.0.as_raw_fd()
    }
}

impl<T> AsRawFd for Receiver<T> {
    fn as_raw_fd(&self) -> RawFd {
        self.0.as_raw_fd()
    }
}
