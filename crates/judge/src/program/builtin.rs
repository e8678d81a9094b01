//! The `solver` crate as a submission. The judge's own executable is its driver.

use std::fs;
use std::hint::black_box;
use std::sync::atomic::AtomicBool;
use std::time::Instant;

use anyhow::{Context, Result, ensure};

use super::Program;
use super::wire::{INPUT_FILE, RESULT_FILE};
use crate::language::{Language, Launch, Toolchain, Wire};
use crate::problem::Problem;
use crate::value::{Scalar, Type};

const DRIVER_ARGUMENT: &str = "--solver-driver";

pub fn program(problem: &Problem) -> Result<Program> {
    let signature = &problem.signature;
    let is_integer = |ty: Type| ty.depth == 0 && matches!(ty.scalar, Scalar::Int | Scalar::Long);
    ensure!(
        matches!(&signature.params[..], [n] if is_integer(n.ty)) && is_integer(signature.returns),
        "name a FILE to judge: the built-in solver is (n: int) -> int, and `{}` is {signature}",
        problem.id
    );
    let args = vec![DRIVER_ARGUMENT.into(), signature.returns.to_string().into()];
    Ok(Program {
        name: "solver".to_owned(),
        language: Language::named("rust").context("Rust is not among the languages")?,
        launch: Launch::new(std::env::current_exe()?, args, Wire::Json),
        toolchain: Toolchain::default(),
        entries: Vec::new(),
        starter: String::new(),
        is_known_slow: AtomicBool::new(false),
    })
}

/// Answers one case, if that is why this process was started.
pub fn drive_if_asked() -> Option<Result<()>> {
    let mut args = std::env::args_os().skip(1);
    (args.next()? == DRIVER_ARGUMENT)
        .then(|| drive(args.next().is_some_and(|returns| returns == "long")))
}

fn drive(returns_long: bool) -> Result<()> {
    let [n]: [i32; 1] = serde_json::from_slice(&fs::read(INPUT_FILE)?)?;
    let started = Instant::now();
    let answer = black_box(match returns_long {
        true => i128::from(solver::count(n.try_into()?)?),
        false => i128::from(solver::solution(n)),
    });
    let elapsed = started.elapsed();
    Ok(fs::write(RESULT_FILE, format!("{answer}\n{}\n", elapsed.as_nanos()))?)
}
