//! Starts jobs, keeping one launcher for as long as the same job comes again.

use std::io;
use std::os::unix::fs::MetadataExt;
use std::time::{Duration, Instant};

use super::launcher::Launcher;
use super::{ProcessGroup, signals, system};
use crate::folder::Folder;
use crate::{Guards, Job, Limits};

/// How long the system's own files, such as the loader's cache, are trusted not to be replaced.
const LAUNCHER_LIFE: Duration = Duration::from_secs(1);

pub(crate) struct Spawner {
    guards: Guards,
    last: Option<Prepared>,
}

struct Prepared {
    launcher: Launcher,
    purpose: Purpose,
    since: Instant,
}

/// All that a launcher fixes when it starts.
#[derive(PartialEq)]
struct Purpose {
    job: Job,
    /// A right belongs to the file that a path led to, so these are each path's device and inode.
    files: Vec<Option<(u64, u64)>>,
}

impl Purpose {
    fn of(job: &Job) -> Purpose {
        let paths = [&job.program].into_iter().chain(&job.readable).chain(&job.writable);
        let files = paths.map(|path| path.metadata().ok().map(|file| (file.dev(), file.ino())));
        Purpose { job: Job { limits: Limits::default(), ..job.clone() }, files: files.collect() }
    }
}

impl Spawner {
    /// Readies this process, which must keep to one thread, and finds which guards work here.
    pub(crate) fn take_over_process() -> Spawner {
        signals::set_for_supervisor();
        Spawner { guards: system::set_up_guards(), last: None }
    }

    pub(crate) fn guards(&self) -> Guards {
        self.guards
    }

    pub(crate) fn spawn(&mut self, job: &Job, folder: &Folder) -> io::Result<ProcessGroup<'_>> {
        let purpose = Purpose::of(job);
        let fits = |last: &Prepared| {
            last.purpose == purpose
                && last.since.elapsed() < LAUNCHER_LIFE
                && last.launcher.is_idle()
        };
        let prepared = match self.last.take().filter(fits) {
            Some(last) => last,
            None => Prepared {
                launcher: Launcher::start(job, folder, self.guards)?,
                purpose,
                since: Instant::now(),
            },
        };
        ProcessGroup::start(&mut self.last.insert(prepared).launcher, &job.limits)
    }
}
