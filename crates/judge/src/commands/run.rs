//! `judge run`.

use std::path::PathBuf;

use clap::Args;
use judge_bank::SavedCases;
use judge_engine::rerun::{Choice, Request};
use judge_engine::{Engine, Scope, read_source};
use judge_report::recorder::exam_with;
use judge_run::Cancel;

use super::cli::Options;
use super::failure::Result;
use super::reporter::Reporter;
use super::{Ending, choice, problem_of, saved, submit};

#[derive(Args)]
pub struct RunArgs {
    /// The solution
    pub file: PathBuf,
    /// Run again on every save
    #[arg(short, long)]
    pub watch: bool,
    /// Try these arguments instead, written as the site prints them: '[1, 2], 3'; repeatable
    #[arg(long = "input", value_name = "ARGS", allow_hyphen_values = true)]
    inputs: Vec<String>,
    /// Try only the Nth of submit's cases, counting from 1 through both groups
    #[arg(long, value_name = "N", conflicts_with = "inputs")]
    case: Option<usize>,
    /// Keep each --input beside the solution, for later runs
    #[arg(long, requires = "inputs", conflicts_with_all = ["watch", "case"])]
    save: bool,
}

pub fn once(engine: &Engine, args: &RunArgs, options: &Options, cancel: &Cancel) -> Result<Ending> {
    let RunArgs { file, inputs, case, save, .. } = args;
    if case.is_none() && inputs.is_empty() {
        return submit::run(engine, Some(file), Scope::Samples, false, options, cancel);
    }
    let source = read_source(file, options.language)?;
    let problem = problem_of([(&**file, &source)], options)?;
    let own =
        inputs.iter().map(|text| choice::input(text, &problem)).collect::<Result<Vec<_>>>()?;
    let choices = match case {
        Some(number) => vec![Choice::Case(choice::case(*number, &problem)?)],
        None => own.iter().map(Choice::Own).collect(),
    };
    // First, so that an input is kept even if its run has to be interrupted.
    for case in own.iter().filter(|_| *save) {
        let probe = engine.probe(&problem, Choice::Own(case))?;
        saved::keep_input(&SavedCases::beside(file, &problem), probe, options.locale())?;
    }

    let mut reporter = Reporter::new(Some(file), Scope::Samples, options, cancel)
        .counting_from(case.unwrap_or(1))
        .holding_back(exam_with(&problem).is_some());
    let settings = options.settings();
    let request = Request { problem: &problem, source: &source, choices: &choices, settings };
    let report = engine.rerun(&request, cancel, &mut |event| reporter.on_event(&event));
    let mut report = reporter.end_cases(report)?;
    engine.explain_rerun(&request, &mut report, cancel, &mut |found| reporter.on_finding(found));
    reporter.finish(&report, file)
}
