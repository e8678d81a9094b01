//! Tells a loop that never ends from a slow one.
//!
//! A slow solution takes a while just below the input that it fails on. An endless one does not:
//! every smaller input either returns at once or hangs too.

use std::time::Duration;

use judge_model::Verdict;
use judge_model::finding::Finding;
use judge_model::value::Value;
use judge_run::SAMPLING_TIME;

use super::inquiry::{Inquiry, weight};
use super::witness::Witness;
use super::{Found, faults, hot_line};
use crate::trial::Trial;

const PATIENCE: Duration = Duration::from_millis(120);
/// A call that returns later than this, beyond the quickest one's time, shows mere slowness.
const AT_ONCE: Duration = Duration::from_millis(20);
const TINY_ELEMENTS: usize = 40;
const TINY_NUMBER: u64 = 1000;

/// Whether to look for it before looking for growth.
pub fn is_likely(inquiry: &Inquiry<'_>, smallest: &Witness) -> bool {
    let larger = inquiry.cases_where(|case| weight(case) > weight(&smallest.case));
    let has_quick_larger =
        larger.iter().any(|case| inquiry.report(*case).time.is_some_and(|time| time < AT_ONCE));
    is_tiny(smallest) && (has_quick_larger || !inquiry.is_warm())
}

/// Says whether it found one.
pub fn explain(inquiry: &Inquiry<'_>, smallest: &Witness, found: Found<'_>) -> bool {
    let Some(witness) = find(inquiry, smallest) else { return false };
    let (example, waited) = (witness.example.clone(), witness.case.limits.time);
    let has_timed_out = witness.case.verdict == Verdict::TimeLimit;
    found(witness.clone().into_finding(inquiry));
    has_timed_out.then(|| found(Finding::EndlessLoop { waited }));
    hot_line::find(inquiry, &example).into_iter().for_each(&mut *found);
    if inquiry.budget.has_time() {
        faults::overflow(inquiry, &witness).into_iter().for_each(found);
    }
    true
}

fn find(inquiry: &Inquiry<'_>, smallest: &Witness) -> Option<Witness> {
    let times = || inquiry.reports().filter_map(|case| case.time);
    let Some(quickest) = times().min() else {
        // No case returned, so there is nothing to tell a slow start from.
        return Some(smallest.clone())
            .filter(|case| is_tiny(case) && inquiry.reports().count() > 1);
    };
    inquiry.inputs.as_ref().filter(|inputs| inputs.can_check)?;
    let (patience, mut is_merely_slow) = (PATIENCE + 3 * quickest, false);
    let mut witness = smallest.clone();
    witness.shrink(inquiry, patience, &mut |trial| {
        is_merely_slow |= trial.call.time().is_some_and(|time| time > 2 * quickest + AT_ONCE);
        has_run_away(trial) && !is_merely_slow
    });
    let is_sure = witness.is_minimal || witness.size() <= TINY_ELEMENTS / 10;
    if is_merely_slow || !is_sure || !is_tiny(&witness) {
        return None;
    }
    if witness.example == smallest.example {
        return Some(witness);
    }
    let longer = inquiry.try_on(witness.example.clone(), SAMPLING_TIME + 3 * patience)?;
    has_run_away(&longer).then(|| {
        witness.move_to(inquiry, longer);
        witness
    })
}

fn has_run_away(trial: &Trial) -> bool {
    matches!(trial.verdict, Verdict::TimeLimit | Verdict::MemoryLimit | Verdict::OutputLimit)
}

fn is_tiny(witness: &Witness) -> bool {
    let is_large =
        |value: &Value| value.as_integer().is_some_and(|int| int.unsigned_abs() > TINY_NUMBER);
    witness.size() <= TINY_ELEMENTS
        && !witness.example.input.iter().any(|value| value.any(&is_large))
}
