//! A problem's own programs: its reference, generator, validator and checker.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use judge_bank::Folder;
use judge_model::draw::{self, Shape};
use judge_model::message;
use judge_model::problem::{
    Example, Limits, Location, Maker, Origin, Param, Problem, Query, Recipe, Role, Signature,
};
use judge_model::random::Rng;
use judge_model::value::{Scalar, Type, Value, literal};
use judge_run::{Outcome, Program, Runner, Source, lock};

use crate::error::{Error, ProgramFault, Result};
use crate::linked;
use crate::trial::verdict_of;

/// They are not being judged, so they get at least this long.
const LEAST_TIME: Duration = Duration::from_secs(60);
/// How many draws from the bounds may be invalid before a case cannot be made.
const DRAWS: i64 = 100;

/// Builds each program when it is first called.
pub struct Toolkit<'a> {
    pub runner: &'a Runner,
    pub problem: &'a Problem,
    limits: Limits,
    /// Stands in for the problem's reference.
    rival: Option<&'a Source>,
    /// Stands in for the problem's generator.
    pub generator: Option<&'a Source>,
    programs: [Mutex<Option<Arc<Program>>>; Role::ALL.len()],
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
        Toolkit { runner, problem, limits, rival, generator: None, programs: Default::default() }
    }

    pub fn with_generator(self, generator: Option<&'a Source>) -> Toolkit<'a> {
        Toolkit { generator, ..self }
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

    /// An input that keeps the problem's rules, and its answer.
    pub fn example(&self, recipe: &Recipe) -> Result<Example> {
        self.answered(recipe, self.valid_input(recipe))
    }

    /// [`Toolkit::example`] for one of the problem's own cases. The bank's are checked beforehand.
    pub fn own_example(&self, recipe: &Recipe) -> Result<Example> {
        match (&self.problem.origin, recipe.maker) {
            (Origin::BuiltIn, Maker::Generator) => self.answered(recipe, self.generate(recipe)),
            _ => self.example(recipe),
        }
    }

    fn answered(&self, recipe: &Recipe, input: Result<Vec<Value>>) -> Result<Example> {
        let make = || {
            let input = input?;
            Ok(Example { expected: Arc::new(self.answer(&input)?), input })
        };
        make().map_err(|error| self.blame(recipe, error))
    }

    pub fn valid_input(&self, recipe: &Recipe) -> Result<Vec<Value>> {
        let signature = &self.problem.signature;
        if recipe.maker == Maker::Generator {
            let input = self.generate(recipe)?;
            signature.check_bounds(&input).map_err(ProgramFault::OutOfBounds)?;
            return if self.is_valid(&input)? {
                Ok(input)
            } else {
                Err(ProgramFault::Invalid.into())
            };
        }
        let mut broken = None;
        for attempt in 0..DRAWS {
            self.runner.check_cancel()?;
            let input = draw(signature, recipe, attempt).ok_or(ProgramFault::TooLargeToDraw)?;
            broken = signature.check_bounds(&input).err();
            if broken.is_none() && self.is_valid(&input)? {
                return Ok(input);
            }
        }
        let cause = broken.unwrap_or_else(|| message!("검증기", "the validator"));
        Err(ProgramFault::NoValidDraw { shape: recipe.shape.clone(), cause }.into())
    }

    /// Adds to a program's fault the case that showed it.
    pub fn blame(&self, recipe: &Recipe, error: Error) -> Error {
        let Error::Program(fault) = error else { return error };
        let problem = self.problem.id.clone();
        Error::Generating { problem, recipe: recipe.clone(), cause: fault.into() }
    }

    /// Whether the validator, if there is one, accepts `input`.
    pub fn is_valid(&self, input: &[Value]) -> Result<bool> {
        if self.problem.programs.has(Role::Validator) {
            self.ask(Role::Validator, input)
        } else {
            Ok(true)
        }
    }

    /// Whether `actual` is the expected answer, or another that the checker takes.
    pub fn accepts(&self, input: &[Value], expected: &Value, actual: &Value) -> Result<bool> {
        let Problem { comparison, programs, signature, .. } = self.problem;
        if let Some(query) = &signature.query {
            return Ok(expected == actual
                || query.matches(expected, &[], actual)
                    && self.is_in_order(query, input, actual)?);
        }
        let is_same = comparison.matches(expected, actual);
        if is_same || !programs.has(Role::Checker) {
            return Ok(is_same);
        }
        let Ok(actual) = signature.returns.admit_result(actual.clone()) else { return Ok(false) };
        self.ask(Role::Checker, &[input, &[expected.clone(), actual]].concat())
    }

    /// Only the reference knows which rows tie, as its keys need not be in the answer.
    fn is_in_order(&self, query: &Query, input: &[Value], actual: &Value) -> Result<bool> {
        let (rows, order) = self.ranked_rows(query, input, self.limits)?;
        Ok(query.matches(&rows, &order, actual))
    }

    /// The reference's rows, and the places of the columns that order them.
    fn ranked_rows(
        &self,
        query: &Query,
        input: &[Value],
        limits: Limits,
    ) -> Result<(Value, Vec<usize>)> {
        let (rows, headings) = self.call_for_headings(Role::Reference, input, limits)?;
        let place = |key: &String| headings.iter().position(|it| it.eq_ignore_ascii_case(key));
        let order: Option<Vec<usize>> = query.order_by.iter().map(place).collect();
        // A stand-in may lack the keys, and then the order is not judged.
        let order = order.or_else(|| self.rival.map(|_| Vec::new()));
        if let Some(order) = order.filter(|_| headings.len() >= query.columns.len()) {
            return Ok((rows, order));
        }
        let cause = message!(
            "컬럼({found})에 `columns`와 `order_by`의 컬럼이 모두 있어야 합니다",
            "its columns ({found}) must cover `columns` and `order_by`",
            found = headings.join(", ")
        );
        Err(ProgramFault::MistypedAnswer { input: preview(input), cause }.into())
    }

    /// The reference's answer, if by it the example's own is wrong.
    pub fn contradiction(&self, Example { input, expected }: &Example) -> Result<Option<Value>> {
        let answer = self.answer(input)?;
        Ok((!self.accepts(input, &answer, expected)?).then_some(answer))
    }

    fn ask(&self, role: Role, arguments: &[Value]) -> Result<bool> {
        let cell = |truth: bool| Value::List(vec![Value::List(vec![Value::Int(truth.into())])]);
        let is_query = self.problem.signature.query.is_some();
        match self.call(role, arguments)? {
            Value::Bool(answer) => Ok(answer),
            rows if is_query && [cell(true), cell(false)].contains(&rows) => Ok(rows == cell(true)),
            other => Err(ProgramFault::NotABool { role, value: other.preview(40) }.into()),
        }
    }

    pub fn answer(&self, input: &[Value]) -> Result<Value> {
        self.answer_within(input, self.limits.time)
    }

    pub fn answer_within(&self, input: &[Value], time: Duration) -> Result<Value> {
        let (signature, limits) = (&self.problem.signature, Limits { time, ..self.limits });
        if let Some(query) = &signature.query {
            return Ok(query.visible(&self.ranked_rows(query, input, limits)?.0));
        }
        let (answer, _) = self.call_for_headings(Role::Reference, input, limits)?;
        signature.returns.admit_result(signature.significant(answer)).map_err(|mismatch| {
            let cause = mismatch.within("result");
            ProgramFault::MistypedAnswer { input: preview(input), cause }.into()
        })
    }

    fn call(&self, role: Role, input: &[Value]) -> Result<Value> {
        Ok(self.call_for_headings(role, input, self.limits)?.0)
    }

    fn call_for_headings(
        &self,
        role: Role,
        input: &[Value],
        limits: Limits,
    ) -> Result<(Value, Vec<String>)> {
        let program = self.program(role)?;
        let call = self.runner.call(&program, input, None, limits)?;
        let name = program.name.clone();
        let fault = match call.outcome {
            Outcome::Returned { value, .. } => {
                return Ok((Arc::unwrap_or_clone(value), call.headings));
            }
            Outcome::Refused(refusal) => ProgramFault::Refused { name, refusal },
            failure => ProgramFault::Failed {
                name,
                verdict: verdict_of(&failure, false),
                input: preview(input),
                stderr: call.stderr,
            },
        };
        Err(fault.into())
    }

    pub fn program(&self, role: Role) -> Result<Arc<Program>> {
        let mut slot = lock(&self.programs[role as usize]);
        match &*slot {
            Some(program) => Ok(program.clone()),
            None => Ok(slot.insert(Arc::new(self.build(role)?)).clone()),
        }
    }

    fn build(&self, role: Role) -> Result<Program> {
        let (folder, signature) = (Folder::of(self.problem), self.signature(role));
        let stand_in = match role {
            Role::Reference => self.rival,
            Role::Generator => self.generator,
            Role::Validator | Role::Checker => None,
        };
        let source = match (stand_in, self.problem.programs.get(role)) {
            (Some(source), _) => source.clone(),
            (.., Some(Location::Linked(id))) => return linked::of_problem(id, role),
            (.., Some(Location::File(name))) => {
                Source::new(&folder.path_of(name), None, folder.read(name)?)?
            }
            (.., None) => return Err(Error::NoReference(self.problem.id.clone())),
        };
        let is_ordered = signature.query.as_ref().is_some_and(|query| !query.order_by.is_empty());
        if is_ordered && role == Role::Reference && !source.has(r"(?i)\bORDER\s+BY\b") {
            return Err(ProgramFault::Unsorted(source.name).into());
        }
        let program = (self.runner.build(&source, &signature, self.limits)?)
            .map_err(|refusal| ProgramFault::Refused { name: source.name.clone(), refusal })?;
        if signature.returns.depth > 0 && program.needs_expected_lengths() {
            return Err(ProgramFault::NoLength(source.name).into());
        }
        Ok(program)
    }

    /// Only the reference is written as a solution is, and so may be a whole program.
    fn signature(&self, role: Role) -> Signature {
        let (signature, bool) = (self.problem.signature.clone(), Type::scalar(Scalar::Bool));
        match role {
            Role::Reference => signature,
            Role::Validator if signature.query.is_some() => signature,
            Role::Validator => Signature::function(signature.params, bool),
            Role::Checker => {
                let answers =
                    ["expected", "actual"].map(|name| Param::unbounded(name, signature.returns));
                Signature::function([signature.params, answers.into()].concat(), bool)
            }
            Role::Generator => {
                let params =
                    [("seed", Scalar::Long), ("size", Scalar::Int), ("shape", Scalar::String)]
                        .map(|(name, scalar)| Param::unbounded(name, Type::scalar(scalar)));
                Signature::function(params.into(), Type::scalar(Scalar::String))
            }
        }
    }
}

/// An input from the bounds alone; each `attempt` gives another.
pub fn draw(signature: &Signature, recipe: &Recipe, attempt: i64) -> Option<Vec<Value>> {
    let rng = Rng::new(recipe.seed.wrapping_add(attempt << 40));
    let shape = Shape::named(&recipe.shape).unwrap_or(Shape::Uniform);
    draw::input(signature, &rng, recipe.size.get() as usize, shape)
}

pub fn preview(input: &[Value]) -> String {
    let arguments: Vec<_> = input.iter().map(|argument| argument.preview(80)).collect();
    format!("({})", arguments.join(", "))
}
