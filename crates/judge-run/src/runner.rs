//! Builds and calls programs, from any number of threads.

use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, OnceLock};

use judge_model::finding::Refusal;
use judge_model::problem::{Limits, Signature};
use judge_model::value::Value;
use sandbox::{Guards, Sandbox};

use crate::builder::{BuildError, Builder, Reuse};
use crate::cache::Cache;
use crate::error::{Error, Result};
use crate::exchange::{call_in, probe_in};
use crate::language::sql::{Database, Prepared};
use crate::machine::Machine;
use crate::program::in_users_terms;
use crate::self_test::SelfTest;
use crate::{
    Call, Cancel, Language, Outcome, Profile, Program, Source, Toolchain, ToolchainError, lock,
};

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
    /// By language.
    toolchains: Mutex<HashMap<&'static str, Arc<Known>>>,
    idle: Mutex<Vec<Sandbox>>,
    machine: Machine,
    database: Database,
}

/// What has been learnt of a language's toolchain.
#[derive(Default)]
struct Known {
    found: OnceLock<FoundToolchain>,
    passed: Mutex<Vec<SelfTest>>,
}

impl Runner {
    /// A runner with the same toolchains, cache and sandboxes, whose work `cancel` stops.
    pub fn until(&self, cancel: &Cancel) -> Runner {
        Runner { shared: self.shared.clone(), cancel: cancel.clone() }
    }

    /// For long work that starts no process.
    pub fn check_cancel(&self) -> Result<()> {
        self.cancel.check()
    }

    pub(crate) fn cancel(&self) -> &Cancel {
        &self.cancel
    }

    pub fn cache(&self) -> Result<&Cache> {
        match self.shared.cache.get() {
            Some(cache) => Ok(cache),
            None => Cache::from_environment().map(|new| self.shared.cache.get_or_init(|| new)),
        }
    }

    pub fn toolchain(&self, language: &'static Language) -> Result<Arc<Toolchain>> {
        let known = self.known(language);
        let found =
            known.found.get_or_init(|| language.tools.locate().map(Arc::new).map_err(Arc::new));
        found.clone().map_err(|cause| Error::Toolchain { language, cause })
    }

    /// Builds and calls a small solution, to show that the toolchain works now.
    pub fn test_toolchain(&self, language: &'static Language) -> Result<()> {
        SelfTest { memory_mb: Limits::default().memory_mb, reuse: Reuse::Afresh }
            .run(self, language)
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
        let built =
            self.build_on_trust(Profile::Judged, source, signature, limits, Reuse::Cached)?;
        if let Err(refusal) = &built {
            // A compiler that points to a line of the file has at least started.
            let has_started = matches!(refusal, Refusal::Compiler(output)
                if output.contains(&format!("{}:", source.name)));
            let reuse = if has_started { Reuse::Cached } else { Reuse::Afresh };
            self.vouch_for(source.language, SelfTest { memory_mb: limits.memory_mb, reuse })?;
        }
        Ok(built)
    }

    /// Builds a source that [`Runner::build`] takes in another way, if its toolchain can.
    pub fn build_as(
        &self,
        profile: Profile,
        source: &Source,
        signature: &Signature,
        limits: Limits,
    ) -> Option<Program> {
        let is_offered = source.language.offers(profile);
        let build = || self.build_on_trust(profile, source, signature, limits, Reuse::Cached);
        is_offered.then(build)?.ok()?.ok()
    }

    /// Calls `solution` once, in a fresh process. The process never sees the values of `expected`.
    pub fn call(
        &self,
        program: &Program,
        input: &[Value],
        expected: Option<&Arc<Value>>,
        limits: Limits,
    ) -> Result<Call> {
        let call = self.call_on_trust(program, input, expected, limits);
        let may_not_have_started = matches!(
            call.as_ref().map(|call| &call.outcome),
            Ok(Outcome::Refused(_) | Outcome::Crashed(_) | Outcome::MemoryLimit)
                | Err(Error::Sandbox(_))
        );
        // A linked program has no toolchain, and a server that answers has started.
        let was_built = !program.entries.is_empty();
        if may_not_have_started && was_built {
            let test = SelfTest { memory_mb: limits.memory_mb, reuse: Reuse::Cached };
            self.vouch_for(program.language, test)?;
        }
        call
    }

    /// A call that decides no verdict: its process is stopped after `limits.time` of processor time.
    pub fn probe(
        &self,
        program: &Program,
        input: &[Value],
        expected: Option<&Arc<Value>>,
        limits: Limits,
    ) -> Result<Call> {
        let _turn = self.shared.machine.shared(&self.cancel)?;
        match &program.query {
            Some(query) => self.shared.database.call(self, query, input, limits),
            None => {
                self.with_sandbox(|sandbox| probe_in(sandbox, program, input, expected, limits))
            }
        }
    }

    /// A failure is the solution's only if its toolchain passes `test`. Once is enough.
    fn vouch_for(&self, language: &'static Language, test: SelfTest) -> Result<()> {
        let known = self.known(language);
        let mut passed = lock(&known.passed);
        if !passed.contains(&test) {
            test.run(self, language)?;
            passed.push(test);
        }
        Ok(())
    }

    fn known(&self, language: &Language) -> Arc<Known> {
        lock(&self.shared.toolchains).entry(language.name).or_default().clone()
    }

    /// [`Runner::build`], taking it that the toolchain works.
    pub(crate) fn build_on_trust(
        &self,
        profile: Profile,
        source: &Source,
        signature: &Signature,
        limits: Limits,
        reuse: Reuse,
    ) -> Result<Result<Program, Refusal>> {
        let language = source.language;
        language.check_task(signature, &source.name)?;
        let toolchain = self.toolchain(language)?;
        let misdeclared = language.misdeclared(signature);
        if signature.is_program()
            && language.programs.as_ref().is_some_and(|it| it.lacks_main(source))
        {
            return Ok(Err(misdeclared));
        }
        let (built, entries) = self.with_turn(|sandbox| {
            let usual = Builder::new(source, signature, &toolchain, sandbox, self.cache()?);
            let mut builder = Builder { profile, memory_mb: limits.memory_mb, reuse, ..usual };
            let mut built = (language.build)(&mut builder);
            if built.is_err() && builder.finds_damage() {
                builder.entries.clear();
                builder.workshops.clear();
                built = (language.build)(&mut builder);
            }
            match built {
                Err(BuildError::Failed(error)) => Err(error),
                built => Ok((built, builder.entries)),
            }
        })?;
        let reworded = |output| in_users_terms(output, language, &source.name, &entries);
        Ok(match built {
            Ok(launch) => Ok(Program {
                name: source.name.clone(),
                language,
                launch: if signature.is_program() { launch.of_program() } else { launch },
                toolchain,
                entries,
                misdeclared,
                stdin: signature.stdin.clone(),
                query: signature.query.as_ref().map(|query| Prepared::new(source, query)),
                is_known_slow: AtomicBool::new(false),
            }),
            Err(BuildError::Refused(output)) => Err(Refusal::Compiler(reworded(output))),
            Err(BuildError::Stopped(output, at)) => {
                Err(Refusal::CompilerStopped { output: reworded(output), at })
            }
            Err(BuildError::Misdeclared) => Err(misdeclared),
            Err(BuildError::Failed(error)) => return Err(error),
        })
    }

    /// [`Runner::call`], taking it that the toolchain works.
    pub(crate) fn call_on_trust(
        &self,
        program: &Program,
        input: &[Value],
        expected: Option<&Arc<Value>>,
        limits: Limits,
    ) -> Result<Call> {
        let attempt = || match &program.query {
            Some(query) => self.shared.database.call(self, query, input, limits),
            None => self.with_sandbox(|sandbox| call_in(sandbox, program, input, expected, limits)),
        };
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

    /// For work that shares the machine.
    pub(crate) fn with_turn<T>(&self, work: impl FnOnce(&mut Sandbox) -> Result<T>) -> Result<T> {
        let _turn = self.shared.machine.shared(&self.cancel)?;
        self.with_sandbox(work)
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
