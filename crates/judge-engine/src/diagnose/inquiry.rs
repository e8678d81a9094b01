//! A judged solution, with what it takes to run it again in other ways.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use judge_model::Verdict;
use judge_model::problem::{Case, Example, Limits, Problem, Role};
use judge_model::report::CaseReport;
use judge_model::value::{Excerpt, Value};
use judge_run::{Call, Cancel, Profile, Program, Runner, Source, lock};

use super::budget::Budget;
use crate::stress::inputs::Inputs;
use crate::toolkit::Toolkit;
use crate::trial::{Contestant, Entrant, Trial};
use crate::{Settings, store};

/// What a process is taken to spend around its call, until one has been seen to return.
const ASSUMED_START: Duration = Duration::from_millis(400);

pub struct Subject<'a> {
    pub problem: &'a Problem,
    pub source: &'a Source,
    pub settings: Settings,
    /// Each with how it went.
    pub cases: Vec<(&'a Case, &'a CaseReport)>,
}

pub struct Inquiry<'a> {
    pub toolkit: &'a Toolkit<'a>,
    pub source: &'a Source,
    pub settings: Settings,
    pub budget: &'a Budget,
    pub judged: Arc<Program>,
    /// Only if they are sure to be valid, and there is a reference to answer them.
    pub inputs: Option<Inputs<'a>>,
    cases: Vec<(&'a Case, &'a CaseReport)>,
    builds: Mutex<HashMap<Profile, Option<Arc<Program>>>>,
    /// The least processor time that a process has spent around its call.
    start: Mutex<Option<Duration>>,
}

impl Inquiry<'_> {
    pub fn open(
        runner: &Runner,
        Subject { problem, source, settings, cases }: Subject<'_>,
        cancel: &Cancel,
        work: impl FnOnce(&Inquiry<'_>),
    ) {
        Budget::spend(settings.explain_time, cancel, |budget| {
            let runner = runner.until(budget.cancel());
            let toolkit = &Toolkit::new(&runner, problem);
            let Ok(Ok(contestant)) = Contestant::build(toolkit, Entrant::Source(source), settings)
            else {
                return;
            };
            let inputs = Inputs::new(toolkit, &[], &mut |_| {})
                .ok()
                .filter(|inputs| inputs.doubt.is_none() && problem.programs.has(Role::Reference));
            work(&Inquiry {
                toolkit,
                source,
                settings,
                budget,
                judged: contestant.program,
                inputs,
                cases,
                builds: Mutex::default(),
                start: Mutex::default(),
            });
        });
    }

    pub fn case(&self, index: usize) -> &Case {
        self.cases[index].0
    }

    pub fn report(&self, index: usize) -> &CaseReport {
        self.cases[index].1
    }

    pub fn reports(&self) -> impl Iterator<Item = &CaseReport> {
        self.cases.iter().map(|(_, report)| *report)
    }

    pub fn example(&self, index: usize) -> Option<Arc<Example>> {
        store::example(self.toolkit, self.case(index)).ok()
    }

    /// The indices of the cases that `is_wanted`, the smallest input first.
    pub fn cases_where(&self, is_wanted: impl Fn(&CaseReport) -> bool) -> Vec<usize> {
        let mut indices: Vec<_> = (0..self.cases.len()).collect();
        indices.retain(|index| is_wanted(self.report(*index)));
        indices.sort_by_cached_key(|index| weight(self.report(*index)));
        indices
    }

    pub fn cases_with(&self, verdict: Verdict) -> Vec<usize> {
        self.cases_where(|case| case.verdict == verdict)
    }

    pub fn build(&self, profile: Profile) -> Option<Arc<Program>> {
        if let Some(built) = lock(&self.builds).get(&profile) {
            return built.clone();
        }
        let Toolkit { runner, problem, .. } = self.toolkit;
        let built = runner.build_as(profile, self.source, &problem.signature, self.limits());
        lock(&self.builds).entry(profile).or_insert(built.map(Arc::new)).clone()
    }

    /// Learns how long a process takes to start, from the smallest case that returned.
    pub fn warm_up(&self) {
        if let Some(&index) = self.cases_where(|case| case.time.is_some()).first()
            && let Some(example) = self.example(index)
        {
            self.probe(&self.judged, &example, self.report(index).limits.time);
        }
    }

    pub fn is_warm(&self) -> bool {
        lock(&self.start).is_some()
    }

    /// Gives the call at least `patience` of processor time.
    pub fn probe(&self, program: &Program, example: &Example, patience: Duration) -> Option<Call> {
        self.probe_input(program, &example.input, Some(&example.expected), patience)
    }

    pub fn probe_input(
        &self,
        program: &Program,
        input: &[Value],
        expected: Option<&Arc<Value>>,
        patience: Duration,
    ) -> Option<Call> {
        // A runtime's compiler and collector work beside the call.
        let start = lock(&self.start).map_or(ASSUMED_START, |start| 2 * start);
        let limits = Limits { time: start + patience.mul_f64(1.25), ..self.limits() };
        let started = Instant::now();
        let call = self.toolkit.runner.probe(program, input, expected, limits).ok()?;
        self.budget.record(started.elapsed(), call.cpu_time);
        if let Some(time) = call.time() {
            let (around, mut least) = (call.cpu_time.saturating_sub(time), lock(&self.start));
            *least = Some(least.map_or(around, |least| least.min(around)));
        }
        Some(call)
    }

    /// The judged build's verdict, if it may take no longer than `patience`.
    pub fn try_on(&self, example: Arc<Example>, patience: Duration) -> Option<Trial> {
        let call = self.probe(&self.judged, &example, patience)?;
        Trial::of(self.toolkit, example, Limits { time: patience, ..self.limits() }, call).ok()
    }

    fn limits(&self) -> Limits {
        self.settings.apply_to(self.toolkit.problem.limits)
    }
}

/// Orders inputs by their length, and then by their numbers.
pub fn weight(case: &CaseReport) -> (usize, u64) {
    let length = |(_, argument): &(_, Excerpt)| match argument.cut_from {
        Some(length) => length * (Excerpt::SIZE / argument.value.length().unwrap_or(1).max(1)),
        None => argument.value.elements(),
    };
    let number = |(_, argument): &(_, Excerpt)| argument.value.as_integer().map(i64::unsigned_abs);
    let numbers = case.input.iter().filter_map(number).fold(0, u64::saturating_add);
    (case.input.iter().map(length).sum(), numbers)
}

pub fn elements(input: &[Value]) -> usize {
    input.iter().map(Value::elements).sum()
}
