//! Readies the supervisor, and starts jobs.

use std::fs::File;
use std::os::windows::io::AsRawHandle;
use std::os::windows::process::CommandExt;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::{env, io, mem};

use windows_sys::Win32::Foundation::{HANDLE_FLAG_INHERIT, SetHandleInformation};
use windows_sys::Win32::System::Console::{SetConsoleCP, SetConsoleOutputCP};
use windows_sys::Win32::System::Diagnostics::Debug::{
    SEM_FAILCRITICALERRORS, SEM_NOGPFAULTERRORBOX, SEM_NOOPENFILEERRORBOX, SetErrorMode,
};
use windows_sys::Win32::System::Threading::{CREATE_NO_WINDOW, GetCurrentProcess};

use super::ProcessGroup;
use super::job_object::JobObject;
use crate::folder::Folder;
use crate::{Guards, Job};

const UTF8_CODE_PAGE: u32 = 65001;

/// They say where Windows keeps its own parts, which many programs cannot start without.
const SYSTEM_VARIABLES: [&str; 8] = [
    "ComSpec",
    "PATHEXT",
    "ProgramData",
    "ProgramFiles",
    "ProgramFiles(x86)",
    "SystemDrive",
    "SystemRoot",
    "windir",
];

/// Gives the process that `command` starts a hidden console, which no Ctrl-C reaches.
pub(crate) fn detach(command: &mut Command) -> &mut Command {
    command.creation_flags(CREATE_NO_WINDOW)
}

pub(crate) struct Spawner;

impl Spawner {
    /// Readies this process. Jobs inherit its console and its way with errors.
    pub(crate) fn take_over_process() -> Spawner {
        let streams = [
            io::stdin().as_raw_handle(),
            io::stdout().as_raw_handle(),
            io::stderr().as_raw_handle(),
        ];
        // SAFETY: no memory is involved.
        let this_process = unsafe {
            // A dialog would hold a crashed job until someone closed it.
            SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX | SEM_NOOPENFILEERRORBOX);
            SetConsoleCP(UTF8_CODE_PAGE);
            SetConsoleOutputCP(UTF8_CODE_PAGE);
            for stream in streams {
                SetHandleInformation(stream, HANDLE_FLAG_INHERIT, 0);
            }
            GetCurrentProcess()
        };
        // Closed when this process ends, it takes along even a job that was just being started.
        if let Ok(descendants) = JobObject::new(None) {
            let _ = descendants.adopt(this_process);
            mem::forget(descendants);
        }
        Spawner
    }

    pub(crate) fn guards(&self) -> Guards {
        Guards { files: false, system_calls: false }
    }

    pub(crate) fn spawn(&mut self, job: &Job, folder: &Folder) -> io::Result<ProcessGroup<'_>> {
        let windows = PathBuf::from(env::var_os("SystemRoot").unwrap_or_default());
        let stdin = job.stdin.as_ref().map(File::open).transpose()?;
        let mut command = Command::new(&job.program);
        command
            .args(&job.args)
            .current_dir(job.working_dir.as_ref().unwrap_or(&folder.scratch))
            .env_clear()
            .envs(SYSTEM_VARIABLES.iter().filter_map(|name| Some((name, env::var_os(name)?))))
            .envs(["HOME", "USERPROFILE", "TMPDIR", "TEMP", "TMP"].map(|it| (it, &folder.scratch)))
            .env("PATH", windows.join("System32"))
            .envs(job.env.iter().cloned())
            .stdin(stdin.map_or_else(Stdio::null, Stdio::from))
            .stdout(File::create(&folder.stdout)?)
            .stderr(File::create(&folder.stderr)?);
        ProcessGroup::start(&mut command, &job.limits)
    }
}
