//! Turns a new process into a job.

use std::collections::BTreeMap;
use std::convert::Infallible;
use std::ffi::{CString, OsStr, c_char};
use std::os::unix::ffi::OsStrExt;
use std::path::Path;
use std::{io, ptr};

use super::system::{Confinement, UTF8_LOCALE};
use super::{check, signals};
use crate::Job;
use crate::folder::Folder;

/// Room for recursion a million calls deep.
const STACK_BYTES: libc::rlim_t = 256 << 20;

unsafe extern "C" {
    static mut environ: *const *const c_char;
}

/// A job as the system takes it, made beforehand so that entering it allocates nothing.
pub(super) struct Exec {
    args: StringList,
    env: StringList,
    working_dir: CString,
    streams: [CString; 3],
    pub(super) confinement: Confinement,
}

impl Exec {
    pub(super) fn prepare(
        job: &Job,
        folder: &Folder,
        confinement: Confinement,
    ) -> io::Result<Exec> {
        let mut env = BTreeMap::from([
            ("HOME", folder.scratch.as_os_str()),
            ("TMPDIR", folder.scratch.as_os_str()),
            ("PATH", OsStr::new("/usr/bin:/bin")),
            ("LC_ALL", OsStr::new(UTF8_LOCALE)),
        ]);
        env.extend(job.env.iter().map(|(name, value)| (name.as_str(), value.as_os_str())));
        let env = env.iter().map(|(name, value)| [name.as_ref(), *value].join(OsStr::new("=")));
        let args = [job.program.as_os_str()].into_iter().chain(job.args.iter().map(OsStr::new));
        let stdin = job.stdin.as_deref().unwrap_or(Path::new("/dev/null"));
        Ok(Exec {
            args: StringList::of(args)?,
            env: StringList::of(env)?,
            working_dir: c_string(job.working_dir.as_ref().unwrap_or(&folder.scratch))?,
            streams: [c_string(stdin)?, c_string(&folder.stdout)?, c_string(&folder.stderr)?],
            confinement,
        })
    }

    /// Replaces this process, whose standard streams are closed. No file may pass `file_bytes`.
    pub(super) fn enter(&mut self, file_bytes: u64) -> io::Result<Infallible> {
        const APPEND: libc::c_int = libc::O_WRONLY | libc::O_APPEND | libc::O_CREAT;
        // SAFETY: no memory is involved.
        check(unsafe { libc::setpgid(0, 0) })?;
        for (path, flags) in self.streams.iter().zip([libc::O_RDONLY, APPEND, APPEND]) {
            // Each takes the lowest descriptor that is free.
            // SAFETY: the path is a C string.
            check(unsafe { libc::open(path.as_ptr(), flags, 0o666) })?;
        }
        // SAFETY: the path is a C string.
        check(unsafe { libc::chdir(self.working_dir.as_ptr()) })?;
        signals::set_for_job();
        set_limits(file_bytes)?;
        self.confinement.enter_job()?;
        // SAFETY: both lists end in null and outlive the call, and there is no other thread.
        unsafe {
            environ = self.env.pointers.as_ptr();
            libc::execvp(self.args.pointers[0], self.args.pointers.as_ptr());
        }
        Err(io::Error::last_os_error())
    }
}

/// Memory is not among these: address-space limits stop the JVM, Node and Go from starting.
fn set_limits(file_bytes: u64) -> io::Result<()> {
    let wanted = [
        (libc::RLIMIT_CORE, 0),
        (libc::RLIMIT_FSIZE, file_bytes),
        (libc::RLIMIT_STACK, STACK_BYTES),
    ];
    for (resource, value) in wanted {
        let mut limit = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
        // SAFETY: the pointer is to a live local.
        check(unsafe { libc::getrlimit(resource, &mut limit) })?;
        limit.rlim_cur = value.min(limit.rlim_max);
        // SAFETY: as above.
        check(unsafe { libc::setrlimit(resource, &limit) })?;
    }
    Ok(())
}

/// C strings, and the null-terminated array that points to them.
struct StringList {
    _strings: Vec<CString>,
    pointers: Vec<*const c_char>,
}

impl StringList {
    fn of(texts: impl Iterator<Item = impl AsRef<OsStr>>) -> io::Result<StringList> {
        let strings = texts.map(c_string).collect::<io::Result<Vec<_>>>()?;
        let pointers = strings.iter().map(|string| string.as_ptr()).chain([ptr::null()]).collect();
        Ok(StringList { _strings: strings, pointers })
    }
}

fn c_string(text: impl AsRef<OsStr>) -> io::Result<CString> {
    Ok(CString::new(text.as_ref().as_bytes())?)
}
