//! Judges one submission.

use std::ops::ControlFlow;
use std::thread;

use judge_model::Verdict;
use judge_model::finding::{Hint, Warning};
use judge_model::problem::{Case, CaseData, Origin, Problem};
use judge_model::report::{CaseReport, QueryReport, Report};
use judge_model::value::Excerpt;
use judge_run::{Cancel, Program, Source};

use crate::diagnose::{self, SiteStack};
use crate::error::Result;
use crate::toolkit::Toolkit;
use crate::trial::{Contestant, Entrant, Trial};
use crate::{Engine, Settings, audit, explain, parallel, store};

pub struct Request<'a> {
    pub problem: &'a Problem,
    /// Without one, the `solver` crate is judged.
    pub source: Option<&'a Source>,
    pub scope: Scope,
    pub settings: Settings,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    Samples,
    All,
    /// Every case up to the first that runs out of time, by when the verdict is settled.
    UntilTimeLimit,
    UntilFailure,
}

pub enum Event<'a> {
    /// A case is not in the cache, and is being made.
    Generating,
    Warned(&'a Warning),
    /// The submission is built, and its cases begin.
    Started,
    CaseEnded(&'a CaseReport),
}

impl<'a> Request<'a> {
    /// In the order of the report's.
    pub fn cases(&self) -> Vec<&'a Case> {
        match self.scope {
            Scope::Samples => self.problem.samples(),
            _ => self.problem.cases.iter().collect(),
        }
    }
}

impl Engine {
    pub fn submit(
        &self,
        request: &Request<'_>,
        cancel: &Cancel,
        emit: &mut dyn FnMut(Event<'_>),
    ) -> Result<Report> {
        let entrant = request.source.map_or(Entrant::Solver, Entrant::Source);
        let Some(source) = request.source.filter(|_| request.settings.explains) else {
            return self.score(request, entrant, cancel, emit);
        };
        let asking = Cancel::new();
        thread::scope(|threads| {
            // The site's compiler is asked meanwhile, so that a pass hardly waits for it.
            let complaint =
                threads.spawn(|| diagnose::site_complaint(&self.runner.until(&asking), source));
            let mut scored = self.score(request, entrant, cancel, emit);
            match &mut scored {
                Ok(Report { refusal: None, findings, .. }) => {
                    findings.extend(complaint.join().ok().flatten())
                }
                _ => asking.cancel(),
            }
            scored
        })
    }

    /// Judges the problem's reference in place of the request's source.
    pub fn submit_reference(
        &self,
        request: &Request<'_>,
        cancel: &Cancel,
        emit: &mut dyn FnMut(Event<'_>),
    ) -> Result<Report> {
        self.score(&Request { source: None, ..*request }, Entrant::Reference, cancel, emit)
    }

    fn score(
        &self,
        request: &Request<'_>,
        entrant: Entrant<'_>,
        cancel: &Cancel,
        emit: &mut dyn FnMut(Event<'_>),
    ) -> Result<Report> {
        let Request { problem, source, scope, settings } = *request;
        let runner = self.runner.until(cancel);
        let cases = request.cases();
        let mut report = Report {
            possible_points: cases.iter().map(|case| case.points).sum(),
            ..Report::empty(problem, source.map_or("rust", |source| source.language.name))
        };
        let toolkit = Toolkit::new(&runner, problem);
        let contestant = match Contestant::build(&toolkit, entrant, settings)? {
            Ok(contestant) => contestant,
            Err(refusal) => return Ok(Report { refusal: Some(refusal), ..report }),
        };

        report.language = contestant.program.language.name;

        // A faulty generator is an error before any verdict. No case is held until it runs.
        for case in &cases {
            if let CaseData::Generated(recipe) = &case.data {
                store::prepare(&toolkit, recipe, &mut || emit(Event::Generating))?;
            }
        }
        report.warnings = warnings(&toolkit, &contestant.program, &cases)?;
        report.warnings.iter().for_each(|warning| emit(Event::Warned(warning)));

        emit(Event::Started);
        let site_stack = source
            .filter(|_| settings.explains)
            .and_then(|source| SiteStack::build(&toolkit, source, settings));
        let try_case = |case: &&Case| {
            let example = store::example(&toolkit, case)?;
            match &site_stack {
                Some(site_stack) => site_stack.try_on(&contestant, example, case.limits),
                None => contestant.try_on(example, case.limits),
            }
        };
        parallel::for_each_in_order(&cases, settings.jobs, try_case, |trial| -> Result<_> {
            let trial = trial?;
            if let Some(refusal) = trial.refusal() {
                report.refusal = Some(refusal.clone());
                report.cases.clear();
                return Ok(ControlFlow::Break(()));
            }
            let case = next_case(&report, cases[report.cases.len()], trial, &toolkit, settings);
            emit(Event::CaseEnded(&case));
            let is_last = match scope {
                Scope::UntilTimeLimit => case.verdict == Verdict::TimeLimit,
                Scope::UntilFailure => case.verdict != Verdict::Passed,
                Scope::Samples | Scope::All => false,
            };
            report.cases.push(case);
            Ok(if is_last { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
        })?;
        if let Some(warning) = report.cases.iter().find_map(misnamed_column) {
            emit(Event::Warned(&warning));
            report.warnings.push(warning);
        }
        report.findings.extend(site_stack.and_then(SiteStack::into_finding));
        Ok(report)
    }
}

fn next_case(
    so_far: &Report,
    case: &Case,
    trial: Trial,
    toolkit: &Toolkit<'_>,
    settings: Settings,
) -> CaseReport {
    let recipe = match &case.data {
        CaseData::Generated(recipe) => Some(recipe.clone()),
        CaseData::Written(_) => None,
    };
    // Before a solution is told why it is wrong, the case itself is doubted.
    let is_doubtful = trial.verdict == Verdict::WrongAnswer
        && recipe.is_none()
        && so_far.first_failure().is_none();
    let dissent = is_doubtful.then(|| audit::dissent(toolkit, &trial.example).ok()?).flatten();

    let previous = so_far.cases.last().filter(|last| last.group == case.group);
    let mut report = CaseReport {
        group: case.group,
        number: previous.map_or(1, |last| last.number + 1),
        points: case.points,
        recipe,
        ..explain::case(toolkit.problem, trial, settings.keeps_whole_values)
    };
    if let Some(answer) = dissent {
        report.hints = vec![Hint::FaultyCase { reference: Excerpt::bounded(&answer) }];
    }
    report
}

/// Only a right answer shows that a column is the one that was to have the name.
fn misnamed_column(case: &CaseReport) -> Option<Warning> {
    let QueryReport { task, headings, .. } =
        case.query.as_ref().filter(|_| case.verdict == Verdict::Passed)?;
    let is_misnamed = |(expected, actual): &(&String, &String)| {
        task.named.contains(expected) && !expected.eq_ignore_ascii_case(actual)
    };
    let (expected, actual) = task.columns.iter().zip(headings).find(is_misnamed)?;
    Some(Warning::Heading { expected: expected.clone(), actual: actual.clone() })
}

fn warnings(toolkit: &Toolkit<'_>, program: &Program, cases: &[&Case]) -> Result<Vec<Warning>> {
    let problem = toolkit.problem;
    let mut warnings = program.warnings();
    for case in cases.iter().filter(|_| program.may_round(&problem.signature)) {
        if program.rounds(&store::example(toolkit, case)?.input) {
            warnings.push(Warning::RoundedIntegers);
            break;
        }
    }
    if let Origin::Readme(readme) = &problem.origin {
        warnings.push(Warning::OnlyExamples(readme.clone()));
    }
    Ok(warnings)
}
