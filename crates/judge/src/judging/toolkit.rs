//! A problem's own programs: its reference, generator and validator.

use std::fs;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail, ensure};

use crate::cache::Key;
use crate::language::Source;
use crate::locale::Locale;
use crate::parallel::lock;
use crate::problem::{Case, CaseData, Example, Limits, Param, Problem, Recipe, Signature};
use crate::program::{Outcome, Program, Runner};
use crate::text::clip_lines;
use crate::value::{Scalar, Type, Value, literal};

/// They are not being judged, so they get at least this long.
const LEAST_TIME: Duration = Duration::from_secs(60);
const CASE_FILE: &str = "case.json";

#[derive(Clone, Copy)]
enum Role {
    Reference,
    Generator,
    Validator,
}

/// Builds each program when it is first called.
pub struct Toolkit<'a> {
    runner: &'a Runner,
    problem: &'a Problem,
    limits: Limits,
    /// Stands in for the problem's reference.
    rival: Option<Source>,
    programs: [OnceLock<Result<Program>>; 3],
}

impl<'a> Toolkit<'a> {
    pub fn new(runner: &'a Runner, problem: &'a Problem) -> Toolkit<'a> {
        Toolkit::with_reference(runner, problem, None, problem.limits)
    }

    pub fn with_reference(
        runner: &'a Runner,
        problem: &'a Problem,
        rival: Option<Source>,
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

    /// A case's input and answer. `on_generating` is told before the slow work, if there is any.
    pub fn example(
        &self,
        case: &Case,
        on_generating: &mut dyn FnMut() -> Result<()>,
    ) -> Result<Arc<Example>> {
        let (recipe, made) = match &case.data {
            CaseData::Written(example) => return Ok(example.clone()),
            CaseData::Generated(recipe, made) => (recipe, made),
        };
        let mut made = lock(made);
        if let Some(example) = &*made {
            return Ok(example.clone());
        }
        let Recipe { seed, size, .. } = recipe;
        let example = (self.cached_example(recipe, on_generating)).with_context(|| {
            format!(
                "cannot generate the case of `{}` with seed {seed} and size {size}",
                self.problem.id
            )
        })?;
        Ok(made.insert(Arc::new(example)).clone())
    }

    fn cached_example(
        &self,
        recipe: &Recipe,
        on_generating: &mut dyn FnMut() -> Result<()>,
    ) -> Result<Example> {
        let signature = &self.problem.signature;
        let mut key = vec![format!("{recipe:?} {signature:?}")];
        for name in [Role::Reference, Role::Generator, Role::Validator]
            .iter()
            .filter_map(|role| self.file_name(*role))
        {
            key.extend([name.to_owned(), self.problem.folder.read(name)?]);
        }
        let entry = self.runner.cache()?.get_or_fill(&Key::of(key), |folder| {
            on_generating()?;
            let input = self.generate(recipe)?;
            if let Some(fault) = self.generator_fault(&input)? {
                bail!(fault);
            }
            let text = format!(
                "{}\n{}",
                serde_json::to_string(&input)?,
                serde_json::to_string(&self.answer(&input)?)?
            );
            Ok(fs::write(folder.join(CASE_FILE), text)?)
        })?;

        let path = entry.path.join(CASE_FILE);
        let read = || {
            let text = fs::read_to_string(&path).ok()?;
            let (input, expected) = text.split_once('\n')?;
            let Value::List(input) = literal::parse(input).ok()? else { return None };
            Some(Example { input, expected: Arc::new(literal::parse(expected).ok()?) })
        };
        read().with_context(|| format!("{} is damaged; delete its folder", path.display()))
    }

    /// An input of the right types. Its bounds are not checked.
    pub fn generate(&self, recipe: &Recipe) -> Result<Vec<Value>> {
        let arguments = [
            Value::Int(recipe.seed),
            Value::Int(recipe.size.get().into()),
            Value::String(recipe.shape.clone()),
        ];
        let made = match self.call(Role::Generator, &arguments)? {
            Value::String(json) => {
                literal::parse(&json).context("the generator returned text that is not JSON")?
            }
            list => list,
        };
        self.problem
            .signature
            .admit(made)
            .map_err(|cause| anyhow!("the generator's result is wrong: {cause}"))
    }

    /// Why the generator should not have made `input`, if it should not.
    pub fn generator_fault(&self, input: &[Value]) -> Result<Option<String>> {
        Ok(match self.problem.signature.check_bounds(input) {
            Err(cause) => Some(format!("the generator broke a bound of {cause}")),
            Ok(()) if self.is_valid(input)? => None,
            Ok(()) => Some("the validator refuses the generator's input".to_owned()),
        })
    }

    /// Whether the validator, if there is one, accepts `input`.
    pub fn is_valid(&self, input: &[Value]) -> Result<bool> {
        match self
            .file_name(Role::Validator)
            .map(|_| self.call(Role::Validator, input))
            .transpose()?
        {
            None => Ok(true),
            Some(Value::Bool(is_valid)) => Ok(is_valid),
            Some(other) => bail!("the validator returned {}, not true or false", other.preview(40)),
        }
    }

    pub fn answer(&self, input: &[Value]) -> Result<Value> {
        let answer = self.call(Role::Reference, input)?;
        (self.problem.signature.returns.admit_result(answer)).map_err(|mismatch| {
            anyhow!(
                "the reference's answer to {} is wrong: {}",
                preview(input),
                mismatch.within("result")
            )
        })
    }

    fn file_name(&self, role: Role) -> Option<&str> {
        let programs = &self.problem.programs;
        [&programs.reference, &programs.generator, &programs.validator][role as usize].as_deref()
    }

    fn call(&self, role: Role, input: &[Value]) -> Result<Value> {
        let program = self.programs[role as usize]
            .get_or_init(|| self.build(role))
            .as_ref()
            .map_err(|error| anyhow!("{error:#}"))?;
        let call = self.runner.call(program, input, None, self.limits)?;
        let cause = match call.outcome {
            Outcome::Returned { value, .. } => return Ok(Arc::unwrap_or_clone(value)),
            Outcome::Refused(refusal) => {
                bail!("{} cannot be used: {}", program.name, refusal.describe(Locale::En))
            }
            Outcome::TimeLimit => "ran out of time",
            Outcome::MemoryLimit => "ran out of memory",
            Outcome::OutputLimit => "printed too much",
            Outcome::Crashed(_) => "crashed",
        };
        bail!(
            "{} {cause} on {}\n{}",
            program.name,
            preview(input),
            clip_lines(&call.stderr, 20).join("\n")
        )
    }

    fn build(&self, role: Role) -> Result<Program> {
        let Problem { folder, signature, id, .. } = self.problem;
        let source = match (role, &self.rival, self.file_name(role)) {
            (Role::Reference, Some(rival), _) => rival.clone(),
            (.., Some(name)) => Source::new(&folder.path_of(name), None, folder.read(name)?)?,
            (.., None) => bail!("`{id}` has no reference; name a right solution with --against"),
        };
        let signature = match role {
            Role::Reference => signature.clone(),
            Role::Validator => {
                Signature { returns: Type::scalar(Scalar::Bool), ..signature.clone() }
            }
            Role::Generator => Signature {
                params: [("seed", Scalar::Long), ("size", Scalar::Int), ("shape", Scalar::String)]
                    .map(|(name, scalar)| Param::unbounded(name, Type::scalar(scalar)))
                    .into(),
                returns: Type::scalar(Scalar::String),
            },
        };
        let program =
            (self.runner.build(&source, &signature, self.limits)?).map_err(|refusal| {
                anyhow!("{} cannot be used: {}", source.name, refusal.describe(Locale::En))
            })?;
        ensure!(
            signature.returns.depth == 0 || !program.needs_expected_lengths(),
            "{} cannot be the reference: an array from C has no length. Make it the solution under test",
            source.name
        );
        Ok(program)
    }
}

fn preview(input: &[Value]) -> String {
    format!(
        "({})",
        input.iter().map(|argument| argument.preview(80)).collect::<Vec<_>>().join(", ")
    )
}
