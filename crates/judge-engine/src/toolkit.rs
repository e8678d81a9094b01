//! A problem's own programs: its reference, generator and validator.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use judge_bank::Folder;
use judge_model::problem::{Limits, Param, Problem, Recipe, Signature};
use judge_model::value::{Scalar, Type, Value, literal};
use judge_run::{Outcome, Program, Runner, Source, lock};

use crate::error::{Error, ProgramFault, Result};
use crate::trial::verdict_of;

/// They are not being judged, so they get at least this long.
const LEAST_TIME: Duration = Duration::from_secs(60);

#[derive(Clone, Copy)]
enum Role {
    Reference,
    Generator,
    Validator,
}

/// Builds each program when it is first called.
pub struct Toolkit<'a> {
    pub runner: &'a Runner,
    pub problem: &'a Problem,
    limits: Limits,
    /// Stands in for the problem's reference.
    rival: Option<&'a Source>,
    programs: [Mutex<Option<Arc<Program>>>; 3],
}

impl<'a> Toolkit<'a> {
    pub fn new(runner: &'a Runner, problem: &'a Problem) -> Toolkit<'a> {
        Toolkit::with_reference(runner, problem, None, problem.limits)
    }

    pub fn with_reference(
        runner: &'a Runner,
        problem: &'a Problem,
        rival: Option<&'a Source>,
        limits: Limits,
    ) -> Toolkit<'a> {
        let default = Limits::default();
        let limits = Limits {
            time: limits.time.max(LEAST_TIME),
            memory_mb: limits.memory_mb.max(default.memory_mb),
            ..default
        };
        Toolkit { runner, problem, limits, rival, programs: Default::default() }
    }

    /// An input of the right types. Its bounds are not checked.
    pub fn generate(&self, recipe: &Recipe) -> Result<Vec<Value>> {
        let arguments = [
            Value::Int(recipe.seed),
            Value::Int(recipe.size.get().into()),
            Value::String(recipe.shape.clone()),
        ];
        let made = match self.call(Role::Generator, &arguments)? {
            Value::String(json) => literal::parse(&json).map_err(ProgramFault::NotJson)?,
            list => list,
        };
        Ok(self.problem.signature.admit(made).map_err(ProgramFault::Mistyped)?)
    }

    /// An input that keeps the problem's rules, or else the generator is at fault.
    pub fn generate_valid(&self, recipe: &Recipe) -> Result<Vec<Value>> {
        let attempt = || {
            let input = self.generate(recipe)?;
            self.problem.signature.check_bounds(&input).map_err(ProgramFault::OutOfBounds)?;
            if self.is_valid(&input)? { Ok(input) } else { Err(ProgramFault::Invalid.into()) }
        };
        attempt().map_err(|error| self.blame(recipe, error))
    }

    /// Adds to a program's fault the case that showed it.
    pub fn blame(&self, recipe: &Recipe, error: Error) -> Error {
        let Error::Program(fault) = error else { return error };
        let problem = self.problem.id.clone();
        Error::Generating { problem, recipe: recipe.clone(), cause: fault.into() }
    }

    /// Whether the validator, if there is one, accepts `input`.
    pub fn is_valid(&self, input: &[Value]) -> Result<bool> {
        if self.problem.programs.validator.is_none() {
            return Ok(true);
        }
        match self.call(Role::Validator, input)? {
            Value::Bool(is_valid) => Ok(is_valid),
            other => Err(ProgramFault::NotABool(other.preview(40)).into()),
        }
    }

    pub fn answer(&self, input: &[Value]) -> Result<Value> {
        let answer = self.call(Role::Reference, input)?;
        self.problem.signature.returns.admit_result(answer).map_err(|mismatch| {
            let cause = mismatch.within("result");
            ProgramFault::MistypedAnswer { input: preview(input), cause }.into()
        })
    }

    fn call(&self, role: Role, input: &[Value]) -> Result<Value> {
        let program = self.program(role)?;
        let call = self.runner.call(&program, input, None, self.limits)?;
        let name = program.name.clone();
        let fault = match call.outcome {
            Outcome::Returned { value, .. } => return Ok(Arc::unwrap_or_clone(value)),
            Outcome::Refused(refusal) => ProgramFault::Refused { name, refusal },
            failure => ProgramFault::Failed {
                name,
                verdict: verdict_of(&failure, |_| false),
                input: preview(input),
                stderr: call.stderr,
            },
        };
        Err(fault.into())
    }

    fn program(&self, role: Role) -> Result<Arc<Program>> {
        let mut slot = lock(&self.programs[role as usize]);
        match &*slot {
            Some(program) => Ok(program.clone()),
            None => Ok(slot.insert(Arc::new(self.build(role)?)).clone()),
        }
    }

    fn build(&self, role: Role) -> Result<Program> {
        let (source, signature) = (self.source(role)?, self.signature(role));
        let program = (self.runner.build(&source, &signature, self.limits)?)
            .map_err(|refusal| ProgramFault::Refused { name: source.name.clone(), refusal })?;
        if signature.returns.depth > 0 && program.needs_expected_lengths() {
            return Err(ProgramFault::NoLength(source.name).into());
        }
        Ok(program)
    }

    fn source(&self, role: Role) -> Result<Source> {
        let (programs, folder) = (&self.problem.programs, Folder::of(self.problem));
        let name = [&programs.reference, &programs.generator, &programs.validator][role as usize];
        match (role, self.rival, name) {
            (Role::Reference, Some(rival), _) => Ok(rival.clone()),
            (.., Some(name)) => Ok(Source::new(&folder.path_of(name), None, folder.read(name)?)?),
            (.., None) => Err(Error::NoReference(self.problem.id.clone())),
        }
    }

    fn signature(&self, role: Role) -> Signature {
        let signature = self.problem.signature.clone();
        match role {
            Role::Reference => signature,
            Role::Validator => Signature { returns: Type::scalar(Scalar::Bool), ..signature },
            Role::Generator => Signature {
                params: [("seed", Scalar::Long), ("size", Scalar::Int), ("shape", Scalar::String)]
                    .map(|(name, scalar)| Param::unbounded(name, Type::scalar(scalar)))
                    .into(),
                returns: Type::scalar(Scalar::String),
            },
        }
    }
}

pub fn preview(input: &[Value]) -> String {
    let arguments: Vec<_> = input.iter().map(|argument| argument.preview(80)).collect();
    format!("({})", arguments.join(", "))
}
