//! Runs a language's build steps in the sandbox, each at most once.

use std::ffi::{OsStr, OsString};
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use judge_model::finding::Resource;
use judge_model::problem::{Limits, Signature};
use sandbox::{Exit, Job, Limit, Sandbox};

use crate::cache::{Cache, CacheError, Care, Entry, Key, Workshop};
use crate::program::{text_of, without_folder};
use crate::{Error, Profile, Source, Toolchain};

const COMPILER_CPU_TIME: Duration = Duration::from_secs(120);
const COMPILER_MEMORY_BYTES: u64 = 2 << 30;
const COMPILER_DISK_BYTES: u64 = 1 << 30;
const REFUSAL_FILE: &str = "refusal.txt";

#[derive(Debug)]
pub enum BuildError {
    /// The compiler refused the source, in these words.
    Refused(String),
    /// The compiler passed one of its limits, after these words.
    Stopped(String, Resource),
    /// The source compiles, but has no `solution` that fits the problem.
    Misdeclared,
    /// The judge could not do its work.
    Failed(Error),
}

impl From<Error> for BuildError {
    fn from(error: Error) -> BuildError {
        BuildError::Failed(error)
    }
}

impl From<CacheError> for BuildError {
    fn from(error: CacheError) -> BuildError {
        BuildError::Failed(error.into())
    }
}

/// Files to write into a new folder, and a command to run there. Together they are its cache key.
#[derive(Clone, Default)]
pub struct Step {
    files: Vec<(String, String)>,
    command: Vec<OsString>,
    env: Vec<(String, OsString)>,
    /// Whether a refusal is the step's result, to be cached in [`REFUSAL_FILE`].
    keeps_refusal: bool,
}

impl Step {
    pub fn running(command: Vec<OsString>) -> Step {
        Step { command, ..Step::default() }
    }

    pub fn file(mut self, name: &str, text: impl Into<String>) -> Step {
        self.files.push((name.to_owned(), text.into()));
        self
    }

    pub fn env(mut self, name: &str, value: impl Into<OsString>) -> Step {
        self.env.push((name.to_owned(), value.into()));
        self
    }
}

/// Whether a step on the user's code goes through the cache.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reuse {
    Cached,
    Afresh,
}

pub struct Builder<'a> {
    pub source: &'a Source,
    pub signature: &'a Signature,
    pub profile: Profile,
    pub memory_mb: u64,
    pub toolchain: &'a Toolchain,
    pub sandbox: &'a mut Sandbox,
    pub cache: &'a Cache,
    pub reuse: Reuse,
    /// The folders of the steps so far. Later steps and the solution may read them.
    pub entries: Vec<Entry>,
    /// Folders that compilers may keep changing.
    pub workshops: Vec<Workshop>,
}

impl<'a> Builder<'a> {
    /// For the judged build, through the cache.
    pub fn new(
        source: &'a Source,
        signature: &'a Signature,
        toolchain: &'a Toolchain,
        sandbox: &'a mut Sandbox,
        cache: &'a Cache,
    ) -> Builder<'a> {
        Builder {
            source,
            signature,
            profile: Profile::Judged,
            memory_mb: Limits::default().memory_mb,
            toolchain,
            sandbox,
            cache,
            reuse: Reuse::Cached,
            entries: Vec::new(),
            workshops: Vec::new(),
        }
    }

    /// Does a step on the user's code, unless it is cached, and gives its folder.
    pub fn step(&mut self, step: &Step) -> Result<PathBuf, BuildError> {
        self.add_entry(step, self.reuse)
    }

    /// Does a step on the judge's own code, whose failure is no fault of the user's.
    pub fn support_step(&mut self, step: &Step) -> Result<PathBuf, BuildError> {
        self.add_entry(step, Reuse::Cached).map_err(|error| match error {
            BuildError::Refused(output) | BuildError::Stopped(output, _) => {
                Error::Driver { compiler: self.toolchain.to_string(), output }.into()
            }
            other => other,
        })
    }

    /// Does `with_driver`. If that fails, the user's code `alone` shows whose fault it is, in
    /// messages that say nothing of the driver.
    pub fn step_or_diagnose(
        &mut self,
        with_driver: &Step,
        alone: &Step,
    ) -> Result<PathBuf, BuildError> {
        match self.step(with_driver) {
            Err(BuildError::Refused(output)) => {
                self.step(alone)?;
                let is_from_linker =
                    ["ld returned", "linker command failed", "linking with", "linker `"]
                        .iter()
                        .any(|words| output.contains(words));
                let is_fault_of_source = is_from_linker && !output.contains("solution(");
                Err(if is_fault_of_source {
                    BuildError::Refused(output)
                } else {
                    BuildError::Misdeclared
                })
            }
            other => other,
        }
    }

    /// The words in which the compiler refuses `step`, if it does. Either answer is cached.
    pub fn refusal_of(&mut self, step: Step) -> Result<Option<String>, BuildError> {
        let folder = self.step(&Step { keeps_refusal: true, ..step })?;
        Ok(fs::read_to_string(folder.join(REFUSAL_FILE)).ok())
    }

    pub fn is_cached(&self, step: &Step) -> bool {
        self.reuse == Reuse::Cached && self.cache.get(&self.key(step), Care::SmallFiles).is_some()
    }

    /// A lasting folder for the compiler's own cache.
    pub fn workshop(&mut self) -> Result<PathBuf, BuildError> {
        let workshop = Workshop::open(self.cache, &self.key(&Step::default()))?;
        let folder = workshop.folder.clone();
        self.workshops.push(workshop);
        Ok(folder)
    }

    /// Reads through all that the steps so far took from the cache. What is damaged will be made
    /// again by the next build.
    pub fn finds_damage(&self) -> bool {
        let entries = self.entries.iter().map(|entry| entry.check(Care::Thorough));
        let workshops = self.workshops.iter().map(|workshop| workshop.check(Care::Thorough));
        entries.chain(workshops).filter(|is_whole| !is_whole).count() > 0
    }

    fn add_entry(&mut self, step: &Step, reuse: Reuse) -> Result<PathBuf, BuildError> {
        let (cache, key) = (self.cache, self.key(step));
        let mut draft = || cache.draft(|folder| self.fill(folder, step));
        let entry = match reuse {
            Reuse::Afresh => draft()?,
            Reuse::Cached => match cache.get(&key, Care::SmallFiles) {
                Some(entry) => entry,
                None => cache.keep(&key, draft()?),
            },
        };
        let folder = entry.path.clone();
        self.entries.push(entry);
        Ok(folder)
    }

    fn leading_args(&self, step: &Step) -> &[OsString] {
        let runs_toolchain =
            step.command.first().is_some_and(|it| self.toolchain.program.as_os_str() == it);
        if runs_toolchain { &self.toolchain.leading_args } else { &[] }
    }

    fn key(&self, step: &Step) -> Key {
        let toolchain = [self.toolchain.program.as_os_str(), self.toolchain.version.as_ref()];
        let files = step.files.iter().flat_map(|(name, text)| [name, text].map(OsStr::new));
        let env = step.env.iter().flat_map(|(name, value)| [OsStr::new(name), value]);
        Key::of(
            toolchain
                .into_iter()
                .chain(self.leading_args(step).iter().map(OsStr::new))
                .chain(files)
                .chain(env)
                .chain(step.command.iter().map(OsStr::new)),
        )
    }

    fn fill(&mut self, folder: &Path, step: &Step) -> Result<(), BuildError> {
        for (name, text) in &step.files {
            let path = folder.join(name);
            (fs::create_dir_all(path.parent().unwrap_or(folder))
                .and_then(|()| fs::write(&path, text)))
            .map_err(Error::writing(&path))?;
        }
        let Some((program, args)) = step.command.split_first() else { return Ok(()) };

        let mut job = Job::new(program);
        job.args = [self.leading_args(step), args].concat();
        job.env = [&self.toolchain.env[..], &step.env].concat();
        job.working_dir = Some(folder.to_owned());
        job.readable = self.toolchain.readable.clone();
        job.readable.extend(self.entries.iter().map(|entry| entry.path.clone()));
        job.writable = vec![folder.to_owned()];
        job.writable.extend(self.workshops.iter().map(|workshop| workshop.folder.clone()));
        job.may_spawn = true;
        job.limits.cpu_time = COMPILER_CPU_TIME;
        job.limits.wall_time = 3 * COMPILER_CPU_TIME;
        job.limits.memory_bytes = COMPILER_MEMORY_BYTES;
        job.limits.disk_bytes = COMPILER_DISK_BYTES;
        for workshop in &self.workshops {
            workshop.check(Care::Glance);
        }
        let run = self.sandbox.run(&job).map_err(Error::from)?;
        self.workshops.iter().for_each(Workshop::record);

        let output = without_folder(&text_of(&[run.stdout, run.stderr].concat()), folder);
        let resource = match (run.exceeded, run.exit) {
            (None, Exit::Code(0)) => return Ok(()),
            (None, Exit::Code(_)) if step.keeps_refusal => {
                let path = folder.join(REFUSAL_FILE);
                return Ok(fs::write(&path, output).map_err(Error::writing(&path))?);
            }
            (None, _) => return Err(BuildError::Refused(output)),
            (Some(Limit::CpuTime | Limit::WallTime), _) => Resource::Time,
            (Some(Limit::Memory), _) => Resource::Memory,
            (Some(_), _) => Resource::Output,
        };
        Err(BuildError::Stopped(output, resource))
    }
}
