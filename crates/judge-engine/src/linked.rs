//! Programs that are linked into the judge. It starts itself to run one in the sandbox.

use std::hint::black_box;
use std::time::Instant;
use std::{env, fs, process};

use judge_bank::builtin;
use judge_model::problem::{Problem, Role};
use judge_model::value::{Scalar, Type, Value, literal};
use judge_run::Program;
use judge_run::wire::{INPUT_FILE, RESULT_FILE};

use crate::error::{Error, Result};

const SOLVER_ARGUMENT: &str = "--solver-driver";
const PROBLEM_ARGUMENT: &str = "--problem-program";

type Served<T> = Result<T, Box<dyn std::error::Error>>;

/// The `solver` crate as a submission.
pub fn solver(problem: &Problem) -> Result<Program> {
    let signature = &problem.signature;
    let is_integer = |ty: Type| ty.depth == 0 && matches!(ty.scalar, Scalar::Int | Scalar::Long);
    if !(matches!(&signature.params[..], [n] if is_integer(n.ty)) && is_integer(signature.returns))
    {
        let (problem, signature) = (problem.id.clone(), signature.to_string());
        return Err(Error::NotForSolver { problem, signature });
    }
    let args = vec![SOLVER_ARGUMENT.into(), signature.returns.to_string().into()];
    Ok(Program::linked("solver", env::current_exe().map_err(Error::NoExecutable)?, args))
}

/// A program from the problem.rs of a built-in problem.
pub fn of_problem(id: &str, role: Role) -> Result<Program> {
    let args = [PROBLEM_ARGUMENT, id, role.name()].map(Into::into).into();
    let name = format!("the {} of `{id}`", role.name());
    Ok(Program::linked(&name, env::current_exe().map_err(Error::NoExecutable)?, args))
}

/// Changes whenever the judge is built again, and so whenever its linked code may have.
pub fn build_stamp() -> Result<String> {
    let executable = env::current_exe().and_then(fs::metadata).map_err(Error::NoExecutable)?;
    Ok(format!("{} {:?}", executable.len(), executable.modified().ok()))
}

/// Never returns if the engine started this process, as a supervisor or as a linked program.
pub fn serve_if_asked() {
    sandbox::supervise_if_asked();
    let args: Vec<_> = env::args_os().skip(1).take(3).collect();
    let served = match args.iter().map_while(|arg| arg.to_str()).collect::<Vec<_>>()[..] {
        [SOLVER_ARGUMENT, returns] => serve(|input| count_queens(&input, returns)),
        [PROBLEM_ARGUMENT, id, role] => serve(|input| {
            let program = builtin::by_id(id).and_then(|entry| entry.program(role));
            let answer = program.ok_or("there is no such program")?(input);
            Ok(answer.ok_or("its parameters do not fit the problem's")?)
        }),
        _ => return,
    };
    process::exit(served.inspect_err(|error| eprintln!("error: {error}")).map_or(2, |()| 0));
}

/// Answers one call, as a language's driver does.
fn serve(program: impl FnOnce(Vec<Value>) -> Served<Value>) -> Served<()> {
    let Ok(Value::List(input)) = literal::parse(&fs::read_to_string(INPUT_FILE)?) else {
        return Err("the input is no list".into());
    };
    let started = Instant::now();
    let answer = black_box(program(input)?);
    let elapsed = started.elapsed().as_nanos();
    Ok(fs::write(RESULT_FILE, format!("{}\n{elapsed}\n", serde_json::to_string(&answer)?))?)
}

fn count_queens(input: &[Value], returns: &str) -> Served<Value> {
    let n = input.first().and_then(Value::as_integer).ok_or("the input is no integer")?;
    Ok(Value::Int(match returns {
        "long" => solver::count(n.try_into()?)?.try_into()?,
        _ => solver::solution(n.try_into()?).into(),
    }))
}
