//! Tests of the sandbox through its public interface. They need only `/bin/sh`.
//!
//! The harness is our own because `main` must begin with `supervise_if_asked`.

/// Makes a trial of each function, under its module's name and its own.
#[cfg(unix)]
macro_rules! trials {
    ($($test:ident),+ $(,)?) => {
        vec![$(crate::trial(module_path!(), stringify!($test), $test)),+]
    };
}

#[cfg(unix)]
mod actor;
#[cfg(unix)]
mod endings;
#[cfg(unix)]
mod facts;
#[cfg(target_os = "linux")]
mod guards;
#[cfg(unix)]
mod jobs;
#[cfg(unix)]
mod limits;
#[cfg(unix)]
mod repeats;

#[cfg(unix)]
use libtest_mimic::{Arguments, Trial};

#[cfg(not(unix))]
fn main() {
    eprintln!("skipped: the sandbox's tests, which need Unix; xtask/tests/package covers Windows");
}

#[cfg(unix)]
fn main() -> std::process::ExitCode {
    sandbox::supervise_if_asked();
    actor::act_if_asked();
    let trials = [
        endings::trials(),
        facts::trials(),
        #[cfg(target_os = "linux")]
        guards::trials(),
        limits::trials(),
        repeats::trials(),
    ];
    libtest_mimic::run(&Arguments::from_args(), trials.into_iter().flatten().collect()).exit_code()
}

#[cfg(unix)]
fn trial(module: &str, name: &str, test: fn()) -> Trial {
    let module = module.trim_start_matches("sandbox::");
    Trial::test(format!("{module}::{name}"), move || {
        test();
        Ok(())
    })
}
