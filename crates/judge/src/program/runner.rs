//! Builds and calls programs, from any number of threads.

use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, OnceLock, RwLock};
use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use sandbox::{Exit, Interrupter, Job, Limit, Run, Sandbox};

use super::wire::{self, Record};
use super::{Call, Crash, Outcome, Program};
use crate::cache::{Cache, Entry};
use crate::finding::Refusal;
use crate::language::{BuildError, Builder, Language, Source};
use crate::parallel::lock;
use crate::problem::{Limits, Signature};
use crate::value::Value;

const MAX_RESULT_BYTES: u64 = 64 << 20;
/// What a process may spend beyond the call's limit, on starting up and on its data.
const OVERHEAD: Duration = Duration::from_secs(1);
const OVERHEAD_PER_INPUT_MB: Duration = Duration::from_millis(200);

pub struct Runner {
    /// Opened on first use: the built-in solver needs none.
    cache: OnceLock<Result<Cache>>,
    idle: Mutex<Vec<Sandbox>>,
    interrupters: Mutex<Vec<Interrupter>>,
    /// Shared by all work; held alone to time a call on a quiet machine.
    machine: RwLock<()>,
    is_parallel: bool,
}

impl Runner {
    pub fn new(jobs: usize) -> Runner {
        Runner {
            cache: OnceLock::new(),
            idle: Mutex::default(),
            interrupters: Mutex::default(),
            machine: RwLock::default(),
            is_parallel: jobs > 1,
        }
    }

    pub fn cache(&self) -> Result<&Cache> {
        self.cache
            .get_or_init(Cache::from_environment)
            .as_ref()
            .map_err(|error| anyhow!("{error:#}"))
    }

    /// The inner `Err` is the source's fault, and the outer one the judge's.
    pub fn build(
        &self,
        source: &Source,
        signature: &Signature,
        limits: Limits,
    ) -> Result<Result<Program, Refusal>> {
        let language = source.language;
        let toolchain =
            language.toolchain.get().with_context(|| format!("cannot judge {}", language.name))?;
        let _shared = self.machine.read();
        let (built, entries) = self.with_sandbox(|sandbox| {
            let (entries, workshops) = (Vec::new(), Vec::new());
            let mut builder = Builder {
                source,
                signature,
                memory_mb: limits.memory_mb,
                toolchain,
                sandbox,
                cache: self.cache()?,
                entries,
                workshops,
            };
            Ok(((language.build)(&mut builder), builder.entries))
        })?;
        let starter = language.starter_code(signature);
        Ok(match built {
            Ok(launch) => Ok(Program {
                name: source.name.clone(),
                language,
                launch,
                toolchain: toolchain.clone(),
                entries,
                starter,
                is_known_slow: AtomicBool::new(false),
            }),
            Err(BuildError::Refused(output) | BuildError::Stopped(output)) => {
                Err(Refusal::Compiler(in_users_terms(output, language, &source.name, &entries)))
            }
            Err(BuildError::Misdeclared) => Err(Refusal::Misdeclared(starter)),
            Err(BuildError::Failed(error)) => return Err(error),
        })
    }

    /// Calls `solution` once, in a fresh process. The process never sees the values of `expected`.
    pub fn call(
        &self,
        program: &Program,
        input: &[Value],
        expected: Option<&Arc<Value>>,
        limits: Limits,
    ) -> Result<Call> {
        let attempt =
            || self.with_sandbox(|sandbox| call_in(sandbox, program, input, expected, limits));
        let is_late = |call: &Call| matches!(call.outcome, Outcome::TimeLimit);
        let call = {
            let _shared = self.machine.read();
            attempt()?
        };
        if !(self.is_parallel && is_late(&call)) {
            return Ok(call);
        }
        // Busy neighbours must not decide a verdict.
        let _alone = self.machine.write();
        if program.is_known_slow.load(Ordering::Relaxed) {
            return Ok(call);
        }
        attempt().inspect(|call| program.is_known_slow.store(is_late(call), Ordering::Relaxed))
    }

    /// Kills what is running; the builds and calls in progress fail.
    pub fn interrupt(&self) {
        lock(&self.interrupters).drain(..).for_each(|interrupter| interrupter.interrupt());
    }

    fn with_sandbox<T>(&self, work: impl FnOnce(&mut Sandbox) -> Result<T>) -> Result<T> {
        let reused = lock(&self.idle).pop();
        let start =
            || Sandbox::start().inspect(|new| lock(&self.interrupters).push(new.interrupter()));
        let mut sandbox = reused.map_or_else(start, Ok)?;
        let result = work(&mut sandbox)?;
        sandbox.clear_scratch()?;
        lock(&self.idle).push(sandbox);
        Ok(result)
    }
}

fn call_in(
    sandbox: &mut Sandbox,
    program: &Program,
    input: &[Value],
    expected: Option<&Arc<Value>>,
    limits: Limits,
) -> Result<Call> {
    let input_path = sandbox.scratch().join(wire::INPUT_FILE);
    let mut input_file = BufWriter::with_capacity(1 << 16, File::create(&input_path)?);
    wire::write_input(&mut input_file, program.launch.wire, input, expected.map(Arc::as_ref))?;
    input_file.flush().with_context(|| format!("cannot write {}", input_path.display()))?;
    let input_bytes = input_file.get_ref().metadata()?.len();

    let run = sandbox.run(&job(program, limits, input_bytes))?;
    let stderr = (program.language.tidy_trace)(String::from_utf8_lossy(&run.stderr).into_owned());
    let stderr = in_users_terms(stderr, program.language, &program.name, &program.entries);

    let result_path = sandbox.scratch().join(wire::RESULT_FILE);
    let outcome = match failure(&run, program.language, &stderr) {
        Some(failure) => failure,
        None if result_path.metadata().is_ok_and(|result| result.len() > MAX_RESULT_BYTES) => {
            Outcome::OutputLimit
        }
        None => {
            match fs::read(result_path).ok().and_then(|bytes| wire::parse_record(&bytes, expected))
            {
                Some(Record::Returned(_, time)) if time > limits.time => Outcome::TimeLimit,
                Some(Record::Returned(value, time)) => Outcome::Returned { value, time },
                Some(Record::Misdeclared) => {
                    Outcome::Refused(Refusal::Misdeclared(program.starter.clone()))
                }
                Some(Record::Unparsable) => Outcome::Refused(Refusal::Compiler(stderr.clone())),
                None => Outcome::Crashed(Crash::NoResult),
            }
        }
    };
    Ok(Call {
        outcome,
        memory_bytes: run.peak_memory_bytes,
        stdout: String::from_utf8_lossy(&run.stdout).into_owned(),
        stderr,
    })
}

fn job(program: &Program, limits: Limits, input_bytes: u64) -> Job {
    let mut job = Job::new(&program.launch.program);
    job.args = program.launch.args.clone();
    job.env = program.toolchain.env.clone();
    job.readable = program.toolchain.readable.clone();
    job.readable.extend(program.entries.iter().map(|entry| entry.path.clone()));
    job.limits.cpu_time =
        limits.time + OVERHEAD + OVERHEAD_PER_INPUT_MB * (input_bytes >> 20) as u32;
    job.limits.wall_time = job.limits.cpu_time + limits.time / 2 + OVERHEAD;
    job.limits.memory_bytes = limits.memory_mb << 20;
    job.limits.output_bytes = limits.output_mb << 20;
    job.limits.disk_bytes = input_bytes + 2 * MAX_RESULT_BYTES;
    job
}

/// `None` if the process ended well, within its limits.
fn failure(run: &Run, language: &Language, stderr: &str) -> Option<Outcome> {
    Some(match (run.exceeded, run.exit) {
        (None, Exit::Code(0)) => return None,
        (Some(Limit::CpuTime | Limit::WallTime), _) => Outcome::TimeLimit,
        (Some(Limit::Memory), _) => Outcome::MemoryLimit,
        (Some(_), _) => Outcome::OutputLimit,
        _ if language.out_of_memory.iter().any(|words| stderr.contains(words)) => {
            Outcome::MemoryLimit
        }
        (None, Exit::Code(code)) => Outcome::Crashed(Crash::ExitCode(code)),
        (None, Exit::Signal(signal)) => Outcome::Crashed(Crash::Signal(signal)),
    })
}

/// Swaps the cache's paths and names in a message for the name of the user's file.
fn in_users_terms(message: String, language: &Language, name: &str, entries: &[Entry]) -> String {
    if message.is_empty() {
        return message;
    }
    let file = language.submission_file();
    let message = entries
        .iter()
        .fold(message, |message, entry| message.replace(&format!("{}/", entry.path.display()), ""));
    message.replace(&format!("./{file}"), &file).replace(&file, name)
}
