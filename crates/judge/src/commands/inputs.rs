//! `judge inputs`.

use std::io;
use std::ops::ControlFlow;
use std::path::Path;

use judge_engine::Engine;
use judge_engine::stress::Sampling;
use judge_report::json;
use judge_run::Cancel;

use super::cli::{Options, SamplingArgs};
use super::failure::Result;
use super::{Ending, exam, named_problem};

pub fn run(
    engine: &Engine,
    name: &Path,
    sampling: &SamplingArgs,
    options: &Options,
) -> Result<Ending> {
    let (problem, mut written) = (named_problem(name)?, Ok(()));
    exam::refuse_help(&problem)?;
    let sampling = Sampling { small_domain: sampling.runs as usize, ..sampling.into() };
    engine.inputs(&problem, sampling, options.jobs_or_cores(), &Cancel::new(), |example| {
        written = json::write_example(io::stdout(), &problem.signature, example);
        if written.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    })?;
    Ok(written.map(|()| Ending::Passed)?)
}
