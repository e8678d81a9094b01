//! A valid input that fails, made as small as there is time for.

use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::ptr;
use std::sync::Arc;
use std::thread;
use std::time::Duration;

use judge_model::Verdict;
use judge_model::finding::Finding;
use judge_model::problem::{CaseData, Example, Origin, Role};
use judge_model::random::Rng;
use judge_model::report::CaseReport;

use super::inquiry::{Inquiry, elements};
use crate::stress::inputs::Inputs;
use crate::stress::plan::Plan;
use crate::stress::shrink;
use crate::trial::Trial;
use crate::{explain, parallel};

/// An input of more elements takes longer to shrink than a smaller one takes to find.
const QUICK_TO_SHRINK: usize = 30;
/// No other input is looked for once one has this few.
const SMALL_ENOUGH: usize = 8;
const ROUNDS: i64 = 3;
const INPUTS_A_ROUND: usize = 60;
const MOST_WORKERS: usize = 4;
/// A report holds a witness of up to this many elements whole, so that it can be run again.
const HELD_WHOLE: usize = 20_000;

#[derive(Clone)]
pub struct Witness {
    pub example: Arc<Example>,
    pub case: CaseReport,
    /// The index of the case that the search began from.
    pub origin: usize,
    /// Whether no smaller input that was one edit away failed too.
    pub is_minimal: bool,
}

impl Witness {
    /// Leaves out a case that the problem's own reference contradicts.
    pub fn smallest_case(inquiry: &Inquiry<'_>, verdict: Verdict) -> Option<Witness> {
        let problem = inquiry.toolkit.problem;
        let can_doubt = problem.origin != Origin::BuiltIn && problem.programs.has(Role::Reference);
        inquiry.cases_with(verdict).into_iter().find_map(|origin| {
            let example = inquiry.example(origin)?;
            let is_written = matches!(inquiry.case(origin).data, CaseData::Written(_));
            let is_doubtful = can_doubt && is_written && verdict == Verdict::WrongAnswer;
            if is_doubtful && inquiry.toolkit.contradiction(&example).ok()?.is_some() {
                return None;
            }
            let case = inquiry.report(origin).clone();
            Some(Witness { example, case, origin, is_minimal: false })
        })
    }

    pub fn size(&self) -> usize {
        elements(&self.example.input)
    }

    /// Moves to ever smaller inputs whose trial `fails_alike`, each tried for `patience`.
    pub fn shrink(
        &mut self,
        inquiry: &Inquiry<'_>,
        patience: Duration,
        fails_alike: &mut dyn FnMut(&Trial) -> bool,
    ) {
        let Some(inputs) = &inquiry.inputs else { return };
        let mut search = Search { inquiry, inputs, patience, fails_alike };
        for round in 0..ROUNDS {
            if round > 0 || self.size() > QUICK_TO_SHRINK {
                search.among_random_inputs(self, round);
            }
            if inputs.can_check && !self.is_minimal {
                search.by_edits(self);
            }
            if self.size() <= SMALL_ENOUGH || !inquiry.budget.has_time() {
                break;
            }
        }
    }

    pub fn into_finding(self, inquiry: &Inquiry<'_>) -> Finding {
        let origin = inquiry.case(self.origin);
        let stands_for =
            inquiry.toolkit.problem.cases.iter().position(|case| ptr::eq(case, origin));
        Finding::SmallestInput { case: self.case.into(), stands_for }
    }

    pub fn move_to(&mut self, inquiry: &Inquiry<'_>, trial: Trial) {
        self.example = trial.example.clone();
        let is_held_whole = inquiry.settings.keeps_whole_values
            || self.size() + self.example.expected.elements() <= HELD_WHOLE;
        self.case = explain::case(inquiry.toolkit.problem, trial, is_held_whole);
        self.is_minimal = false;
    }
}

struct Search<'a> {
    inquiry: &'a Inquiry<'a>,
    inputs: &'a Inputs<'a>,
    patience: Duration,
    fails_alike: &'a mut dyn FnMut(&Trial) -> bool,
}

impl Search<'_> {
    fn among_random_inputs(&mut self, witness: &mut Witness, seed: i64) {
        let Search { inquiry, inputs, patience, .. } = *self;
        let (size, deadline) = (witness.size(), inquiry.budget.after_share(0.45));
        let mut plans = inputs.random(&Rng::new(seed), INPUTS_A_ROUND);
        plans.retain(|plan| matches!(plan, Plan::Made(made) if (made.size.get() as usize) < size));
        let follow = |plan: &Plan| {
            let example = inputs.example(plan).ok()??;
            (elements(&example.input) < size).then(|| inquiry.try_on(example, patience))?
        };
        let workers = thread::available_parallelism().map_or(1, NonZeroUsize::get);
        let _ = parallel::for_each_in_order(&plans, workers.min(MOST_WORKERS), follow, |trial| {
            let failure = trial.filter(|trial| (self.fails_alike)(trial));
            let is_over = failure.is_some() || inquiry.budget.used() > deadline;
            failure.into_iter().for_each(|failure| witness.move_to(inquiry, failure));
            Ok::<_, ()>(if is_over { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
        });
    }

    fn by_edits(&mut self, witness: &mut Witness) {
        let Search { inquiry, inputs, patience, .. } = *self;
        let mut is_cut_short = false;
        shrink::minimise(&inputs.signature, witness.example.input.clone(), |candidate| {
            is_cut_short = !inquiry.budget.has_time();
            if is_cut_short {
                return ControlFlow::Break(());
            }
            let example = inputs.example_of(candidate.to_vec()).ok().flatten();
            let trial = example.and_then(|example| inquiry.try_on(example, patience));
            let failure = trial.filter(|trial| (self.fails_alike)(trial));
            ControlFlow::Continue(
                failure.map(|failure| witness.move_to(inquiry, failure)).is_some(),
            )
        });
        witness.is_minimal = !is_cut_short;
    }
}
