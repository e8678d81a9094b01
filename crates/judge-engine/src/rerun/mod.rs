//! Tries a solution on chosen inputs: one of the problem's cases, or the user's own.

mod probe;

use std::sync::Arc;
use std::time::Duration;

use judge_model::Verdict;
use judge_model::finding::{Caveat, Finding, Warning};
use judge_model::problem::{Case, CaseData, Example, Limits, Problem};
use judge_model::report::{CaseReport, Report};
use judge_model::value::{Excerpt, Value};
use judge_run::{Cancel, Outcome, Source};

use crate::diagnose::Subject;
use crate::error::Result;
use crate::toolkit::Toolkit;
use crate::trial::{Contestant, Entrant, Trial, verdict_of};
use crate::{Engine, Event, Settings, explain};
pub use probe::{Choice, Probe};

pub struct Request<'a> {
    pub problem: &'a Problem,
    pub source: &'a Source,
    pub choices: &'a [Choice<'a>],
    pub settings: Settings,
}

impl Engine {
    pub fn probe(&self, problem: &Problem, choice: Choice<'_>) -> Result<Probe> {
        Probe::of(&Toolkit::new(&self.runner, problem), choice)
    }

    pub fn rerun(
        &self,
        &Request { problem, source, choices, settings }: &Request<'_>,
        cancel: &Cancel,
        emit: &mut dyn FnMut(Event<'_>),
    ) -> Result<Report> {
        let runner = self.runner.until(cancel);
        let toolkit = Toolkit::new(&runner, problem);
        let mut report = Report::empty(problem, source.language.name);
        let contestant = match Contestant::build(&toolkit, Entrant::Source(source), settings)? {
            Ok(contestant) => contestant,
            Err(refusal) => return Ok(Report { refusal: Some(refusal), ..report }),
        };
        let probes = choices.iter().map(|choice| Probe::of(&toolkit, *choice));
        let probes = probes.collect::<Result<Vec<_>>>()?;
        let program = &contestant.program;
        report.warnings.extend(program.warnings());
        if probes.iter().any(|probe| program.rounds(&probe.input)) {
            report.warnings.push(Warning::RoundedIntegers);
        }
        report.warnings.iter().for_each(|warning| emit(Event::Warned(warning)));

        // An array from C has no length, so without an answer none of it can be read.
        let has_no_length = problem.signature.returns.depth > 0 && program.needs_expected_lengths();
        let no_elements = has_no_length.then(|| Arc::new(Value::List(Vec::new())));

        emit(Event::Started);
        for (number, (choice, probe)) in (1..).zip(choices.iter().zip(probes)) {
            let limits = match choice {
                Choice::Case(case) => case.limits,
                Choice::Own(_) => most_generous_limits(problem),
            };
            let Probe { input, expected, caveat } = probe;
            let trial = match expected {
                Some(expected) => {
                    contestant.try_on(Arc::new(Example { input, expected }), limits)?
                }
                None => {
                    let limits = settings.apply_to(limits);
                    let call = runner.call(program, &input, no_elements.as_ref(), limits)?;
                    let example = Arc::new(Example { input, expected: unknown() });
                    Trial { verdict: verdict_of(&call.outcome, true), example, limits, call }
                }
            };
            if let Outcome::Refused(refusal) = trial.call.outcome {
                return Ok(Report { refusal: Some(refusal), cases: Vec::new(), ..report });
            }
            let case = explain::case(problem, trial, settings.keeps_whole_values);
            let mut case = CaseReport { number, caveat, ..case };
            if let Choice::Case(chosen) = choice {
                case.group = chosen.group;
                if let CaseData::Generated(recipe) = &chosen.data {
                    case.recipe = Some(recipe.clone());
                }
            }
            if no_elements.is_some() && !case.has_expected() && case.verdict == Verdict::Passed {
                case.actual = Some(Excerpt::whole(Arc::new(Value::Other("[…]".to_owned()))));
            }
            if case.caveat.as_ref().is_some_and(Caveat::excuses) {
                case.hints.clear();
            }
            case.points = if case.is_judged() { 1.0 } else { 0.0 };
            report.possible_points += case.points;
            emit(Event::CaseEnded(&case));
            report.cases.push(case);
        }
        Ok(report)
    }

    /// [`Engine::explain`] for the `report` that [`Engine::rerun`] gave.
    pub fn explain_rerun(
        &self,
        &Request { problem, source, choices, settings }: &Request<'_>,
        report: &mut Report,
        cancel: &Cancel,
        emit: &mut dyn FnMut(&Finding),
    ) {
        let as_case = |(choice, report): (&Choice<'_>, &CaseReport)| {
            let is_wanted = settings.explains && report.has_expected();
            let Probe { input, expected, .. } =
                is_wanted.then(|| self.probe(problem, *choice))?.ok()?;
            let data = CaseData::Written(Arc::new(Example { input, expected: expected? }));
            let CaseReport { group, points, limits, .. } = *report;
            Some(Case { group, is_sample: false, points, limits, line: 0, data })
        };
        let own: Vec<_> = choices.iter().zip(&report.cases).map(as_case).collect();
        let cases = own.iter().zip(&report.cases);
        let cases = cases.filter_map(|(case, report)| Some((case.as_ref()?, report))).collect();
        report.findings = self.causes(Subject { problem, source, settings, cases }, cancel, emit);
    }
}

/// The user's input may be as large as any case.
fn most_generous_limits(problem: &Problem) -> Limits {
    let times = problem.cases.iter().map(|case| case.limits.time);
    Limits { time: times.fold(problem.limits.time, Duration::max), ..problem.limits }
}

fn unknown() -> Arc<Value> {
    Arc::new(Value::Other("?".to_owned()))
}
