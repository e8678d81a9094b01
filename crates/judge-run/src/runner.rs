//! Builds and calls programs, from any number of threads.

use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, OnceLock};

use judge_model::finding::Refusal;
use judge_model::problem::{Limits, Signature};
use judge_model::value::Value;
use sandbox::{Guards, Sandbox};

use crate::builder::{BuildError, Builder};
use crate::cache::Cache;
use crate::error::{Error, Result};
use crate::exchange::call_in;
use crate::machine::Machine;
use crate::program::in_users_terms;
use crate::{Call, Cancel, Language, Outcome, Program, Source, Toolchain, ToolchainError, lock};

#[derive(Default)]
pub struct Runner {
    shared: Arc<Shared>,
    cancel: Cancel,
}

type FoundToolchain = Result<Arc<Toolchain>, Arc<ToolchainError>>;

/// What outlives a request.
#[derive(Default)]
struct Shared {
    /// Opened on first use: the built-in solver needs none.
    cache: OnceLock<Cache>,
    /// By language; each is looked for once.
    toolchains: Mutex<HashMap<&'static str, Arc<OnceLock<FoundToolchain>>>>,
    idle: Mutex<Vec<Sandbox>>,
    machine: Machine,
}

impl Runner {
    /// A runner with the same toolchains, cache and sandboxes, whose work `cancel` stops.
    pub fn until(&self, cancel: &Cancel) -> Runner {
        Runner { shared: self.shared.clone(), cancel: cancel.clone() }
    }

    pub fn cache(&self) -> Result<&Cache> {
        match self.shared.cache.get() {
            Some(cache) => Ok(cache),
            None => Ok(Cache::from_environment().map(|new| self.shared.cache.get_or_init(|| new))?),
        }
    }

    pub fn toolchain(&self, language: &'static Language) -> Result<Arc<Toolchain>> {
        let slot = lock(&self.shared.toolchains).entry(language.name).or_default().clone();
        let found = slot.get_or_init(|| language.tools.locate().map(Arc::new).map_err(Arc::new));
        found.clone().map_err(|cause| Error::Toolchain { language, cause })
    }

    pub fn guards(&self) -> Result<Guards> {
        self.with_sandbox(|sandbox| Ok(sandbox.guards()))
    }

    /// The inner `Err` is the source's fault, and the outer one the judge's.
    pub fn build(
        &self,
        source: &Source,
        signature: &Signature,
        limits: Limits,
    ) -> Result<Result<Program, Refusal>> {
        let language = source.language;
        let toolchain = self.toolchain(language)?;
        let _turn = self.shared.machine.shared(&self.cancel)?;
        let (built, entries) = self.with_sandbox(|sandbox| {
            let mut builder = Builder {
                source,
                signature,
                memory_mb: limits.memory_mb,
                toolchain: &toolchain,
                sandbox,
                cache: self.cache()?,
                entries: Vec::new(),
                workshops: Vec::new(),
            };
            match (language.build)(&mut builder) {
                Err(BuildError::Failed(error)) => Err(error),
                built => Ok((built, builder.entries)),
            }
        })?;
        let starter = language.starter_code(signature);
        let reworded = |output| in_users_terms(output, language, &source.name, &entries);
        Ok(match built {
            Ok(launch) => Ok(Program {
                name: source.name.clone(),
                language,
                launch,
                toolchain,
                entries,
                starter,
                reads_input: source.reads_input(),
                is_known_slow: AtomicBool::new(false),
            }),
            Err(BuildError::Refused(output)) => Err(Refusal::Compiler(reworded(output))),
            Err(BuildError::Stopped(output, at)) => {
                Err(Refusal::CompilerStopped { output: reworded(output), at })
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
        let is_known_slow = || program.is_known_slow.load(Ordering::Relaxed);
        let turn = self.shared.machine.shared(&self.cancel)?;
        let call = attempt()?;
        if !is_late(&call) || !turn.had_company() || is_known_slow() {
            return Ok(call);
        }
        drop(turn);
        // Busy neighbours must not decide a verdict.
        let _alone = self.shared.machine.alone(&self.cancel)?;
        if is_known_slow() {
            return Ok(call);
        }
        attempt().inspect(|call| program.is_known_slow.store(is_late(call), Ordering::Relaxed))
    }

    /// A sandbox whose work fails is not used again.
    fn with_sandbox<T>(&self, work: impl FnOnce(&mut Sandbox) -> Result<T>) -> Result<T> {
        self.cancel.check()?;
        let reused = lock(&self.shared.idle).pop();
        let mut sandbox = reused.map_or_else(Sandbox::start, Ok)?;
        let result = self.cancel.during(&mut sandbox, work)?;
        sandbox.clear_scratch()?;
        lock(&self.shared.idle).push(sandbox);
        Ok(result)
    }
}
