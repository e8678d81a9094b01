//! Programs that are linked into the judge. It starts itself to run one in the sandbox.

use std::hint::black_box;
use std::time::Instant;
use std::{env, fs, process};

use judge_model::problem::Problem;
use judge_model::value::{Scalar, Type};
use judge_run::Program;
use judge_run::wire::{INPUT_FILE, RESULT_FILE};

use crate::error::{Error, Result};

const SOLVER_ARGUMENT: &str = "--solver-driver";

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

/// Never returns if the engine started this process, as a supervisor or as a linked program.
pub fn serve_if_asked() {
    sandbox::supervise_if_asked();
    let mut args = env::args_os().skip(1);
    if args.next().is_some_and(|first| first == SOLVER_ARGUMENT) {
        let result = drive_solver(args.next().is_some_and(|returns| returns == "long"));
        process::exit(result.inspect_err(|error| eprintln!("error: {error}")).map_or(2, |()| 0));
    }
}

fn drive_solver(returns_long: bool) -> Result<(), Box<dyn std::error::Error>> {
    let [n]: [i32; 1] = serde_json::from_slice(&fs::read(INPUT_FILE)?)?;
    let started = Instant::now();
    let answer = black_box(match returns_long {
        true => i128::from(solver::count(n.try_into()?)?),
        false => i128::from(solver::solution(n)),
    });
    let elapsed = started.elapsed();
    Ok(fs::write(RESULT_FILE, format!("{answer}\n{}\n", elapsed.as_nanos()))?)
}
