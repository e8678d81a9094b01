//! What to run, and the facts that come back.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use serde::{Deserialize, Serialize};

/// One process to run.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Job {
    /// The executable's full path.
    pub program: PathBuf,
    /// Its arguments.
    pub args: Vec<OsString>,
    /// Added to an environment that holds only `HOME`, `TMPDIR`, `PATH` and a UTF-8 locale. On
    /// Windows it holds their counterparts, and the places of the system's own folders.
    pub env: Vec<(String, OsString)>,
    /// The file that is its standard input, which is otherwise empty.
    #[serde(default)]
    pub stdin: Option<PathBuf>,
    /// Where it starts; by default the scratch folder.
    pub working_dir: Option<PathBuf>,
    /// What it may read and execute besides the system's programs and libraries.
    pub readable: Vec<PathBuf>,
    /// The folders that it may change besides the scratch folder.
    pub writable: Vec<PathBuf>,
    /// Whether it may start processes and set file modes, as compilers do. Threads always work.
    pub may_spawn: bool,
    /// Whether it may make sockets of this machine's own, as a server does. It never has a network.
    #[serde(default)]
    pub may_listen: bool,
    /// When to stop it.
    pub limits: Limits,
}

impl Job {
    /// A job with no arguments, no further rights and the default limits.
    pub fn new(program: impl Into<PathBuf>) -> Job {
        Job {
            program: program.into(),
            args: Vec::new(),
            env: Vec::new(),
            stdin: None,
            working_dir: None,
            readable: Vec::new(),
            writable: Vec::new(),
            may_spawn: false,
            may_listen: false,
            limits: Limits::default(),
        }
    }
}

/// The limits of a job and all that it starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Limits {
    /// User and system time over all threads.
    pub cpu_time: Duration,
    /// Time on the clock, for jobs that sleep.
    pub wall_time: Duration,
    /// Resident memory.
    pub memory_bytes: u64,
    /// Standard output and standard error together.
    pub output_bytes: u64,
    /// The files in the scratch folder together, and on Unix any one file elsewhere.
    pub disk_bytes: u64,
}

impl Default for Limits {
    fn default() -> Limits {
        Limits {
            cpu_time: Duration::from_secs(10),
            wall_time: Duration::from_secs(20),
            memory_bytes: 2 << 30,
            output_bytes: 16 << 20,
            disk_bytes: 256 << 20,
        }
    }
}

/// One of the [`Limits`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Limit {
    /// [`Limits::cpu_time`].
    CpuTime,
    /// [`Limits::wall_time`].
    WallTime,
    /// [`Limits::memory_bytes`].
    Memory,
    /// [`Limits::output_bytes`].
    Output,
    /// [`Limits::disk_bytes`].
    Disk,
}

/// How a process ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Exit {
    /// With this code. On Windows, crashes and kills have one too: see [`Exit::fault`].
    Code(i32),
    /// By this signal.
    Signal(i32),
}

impl Exit {
    /// The fault in the program that this ending stands for, whatever the system calls it.
    pub fn fault(self) -> Option<Fault> {
        crate::os::fault_of(self)
    }
}

/// A way in which the processor or the C library ends a faulty program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fault {
    /// It used memory that is not its own.
    Segmentation,
    /// It used an address that nothing backs.
    Bus,
    /// It gave up, as on a failed assertion.
    Abort,
    /// It ran into what is no instruction.
    IllegalInstruction,
    /// It ran into a trap that the compiler set.
    Trap,
    /// It divided an integer by zero.
    Arithmetic,
}

/// What happened to a job.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Run {
    /// How it ended.
    pub exit: Exit,
    /// The limit that it passed, whether or not it was caught in time to be killed for it.
    pub exceeded: Option<Limit>,
    /// User and system time.
    pub cpu_time: Duration,
    /// The peak resident size.
    pub peak_memory_bytes: u64,
    /// The start and the end of its standard output: about 64 KiB at most, with a mark at the cut.
    #[serde(skip)]
    pub stdout: Vec<u8>,
    /// Its standard error, cut likewise.
    #[serde(skip)]
    pub stderr: Vec<u8>,
}

/// The guards that this system offers. The limits hold without them.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Guards {
    /// No files but those granted (Landlock).
    pub files: bool,
    /// No network, no new processes and no signals to others (seccomp).
    pub system_calls: bool,
}
