//! The part of the driver that times the call.

use std::time::{Duration, Instant};

/// Gives a function that tells the time since.
pub fn start() -> impl FnOnce() -> Duration {
    let spent_before = std::env::var_os("JUDGE_TIMED").and_then(|_| processor_time());
    let started = Instant::now();
    move || {
        let spent = spent_before.and_then(|before| Some(processor_time()? - before));
        spent.unwrap_or_else(|| started.elapsed())
    }
}

#[cfg(unix)]
fn processor_time() -> Option<Duration> {
    use std::os::raw::{c_int, c_long};

    const THREAD_CLOCK: c_int = if cfg!(target_os = "macos") { 16 } else { 3 };
    extern "C" {
        fn clock_gettime(clock: c_int, time: *mut [c_long; 2]) -> c_int;
    }
    let mut time = [0; 2];
    // SAFETY: a `timespec` is these two numbers.
    unsafe { clock_gettime(THREAD_CLOCK, &mut time) };
    Some(Duration::new(time[0] as u64, time[1] as u32))
}

/// It moves in steps of 16 ms there.
#[cfg(windows)]
fn processor_time() -> Option<Duration> {
    None
}
