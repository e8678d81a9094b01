//! What Landlock and seccomp keep a job from. Each denial stands beside a deed that is allowed.

mod files;
mod processes;

use libtest_mimic::Trial;

use crate::jobs::start;

/// They are ignored where a guard is missing, except in CI.
pub fn trials() -> Vec<Trial> {
    let guards = start().guards();
    let is_ignored = !(guards.files && guards.system_calls) && std::env::var_os("CI").is_none();
    let trials = files::trials().into_iter().chain(processes::trials());
    trials.map(|trial| trial.with_ignored_flag(is_ignored)).collect()
}
