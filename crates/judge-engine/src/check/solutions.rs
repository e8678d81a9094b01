//! Each kept solution gets its verdict, the right ones agree with the reference, and a starter runs.

use std::path::Path;

use judge_bank::Folder;
use judge_model::Verdict;
use judge_model::problem::{Problem, Role};
use judge_model::report::Report;
use judge_run::{Cancel, Language, Source, language};

use super::{FaultKind, Faults, Request, Standard};
use crate::error::Result;
use crate::repository::verdict_named;
use crate::{Engine, Scope, Settings, stress};

/// How many random inputs a right solution is tried on.
const RUNS: usize = 40;

pub(super) fn check(
    engine: &Engine,
    request: &Request<'_>,
    cancel: &Cancel,
    faults: &mut Faults<'_>,
) -> Result<()> {
    let checker = Checker { engine, problem: request.problem, cancel };
    let (problem, folder) = (request.problem, Folder::of(request.problem));
    for name in folder.solutions() {
        let Some(language) = Language::of_file(Path::new(&name)) else { continue };
        if request.language.is_none_or(|only| only.name == language.name) {
            let source = Source::new(&folder.path_of(&name), None, folder.read(&name)?)?;
            let verdict = name.split('/').nth(1).unwrap_or_default();
            let checked =
                verdict_named(verdict).and_then(|expected| checker.solution(&source, expected));
            let fault = faults.absorb(None, checked)?.flatten();
            fault.into_iter().for_each(|kind| faults.add(&name, kind));
        }
    }

    // An interpreter's is the quickest to try.
    let usual = Language::named("python").into_iter().chain(language::ALL.iter().copied());
    let usual = usual.filter(|language| language.suits(&problem.signature));
    let at_hand = || usual.clone().find(|language| engine.runner.toolchain(language).is_ok());
    let Some(language) =
        request.language.filter(|it| it.suits(&problem.signature)).or_else(at_hand)
    else {
        return Ok(());
    };
    let starter = Source::new(
        Path::new("starter"),
        Some(language),
        language.starter_code(&problem.signature),
    )?;
    if let Some(refusal) = checker.submit(&starter, Scope::UntilFailure)?.refusal {
        faults.add_to_problem_file(None, FaultKind::Starter { language: language.name, refusal });
    }
    Ok(())
}

struct Checker<'a> {
    engine: &'a Engine,
    problem: &'a Problem,
    cancel: &'a Cancel,
}

impl Checker<'_> {
    fn solution(&self, source: &Source, expected: Verdict) -> Result<Option<FaultKind>> {
        let problem = self.problem;
        let report = self.submit(source, Scope::UntilFailure)?;
        if report.verdict() != expected {
            return Ok(Some(FaultKind::WrongVerdict { expected, report: report.into() }));
        }
        if expected != Verdict::Passed {
            let is_obvious = problem.is_for_the_bank()
                && self.submit(source, Scope::Samples)?.verdict() != Verdict::Passed;
            return Ok(is_obvious.then_some(FaultKind::Substandard(Standard::MistakePassesSamples)));
        }
        let has_inputs = problem.bounds_suffice
            || [Role::Generator, Role::Validator].iter().any(|role| problem.programs.has(*role));
        if !problem.programs.has(Role::Reference) || !has_inputs {
            return Ok(None);
        }
        let search = stress::Request {
            problem,
            source,
            against: None,
            generator: None,
            ranges: &[],
            sampling: stress::Sampling { seed: 1, runs: RUNS, small_domain: RUNS },
            settings: Settings::default(),
        };
        let search = self.engine.stress(&search, self.cancel, &mut |_| {})?;
        let found = search.counterexample.filter(|_| search.doubt.is_none());
        Ok(found.map(|case| FaultKind::Disagreement(case.into())))
    }

    fn submit(&self, source: &Source, scope: Scope) -> Result<Report> {
        let (problem, source, settings) = (self.problem, Some(source), Settings::default());
        self.engine.submit(
            &crate::Request { problem, source, scope, settings },
            self.cancel,
            &mut |_| {},
        )
    }
}
