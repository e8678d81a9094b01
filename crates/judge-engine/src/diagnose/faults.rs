//! Explains a wrong answer or a crash: its smallest input, and the line that is at fault.

use std::sync::Arc;
use std::thread;
use std::time::Duration;

use judge_model::Verdict;
use judge_model::finding::{Cause, Fault, Finding, Hint, SiteDifference};
use judge_model::problem::Example;
use judge_run::Profile;

use super::Found;
use super::inquiry::Inquiry;
use super::witness::Witness;

const LEAST_PATIENCE: Duration = Duration::from_millis(300);
/// Checks make a program several times slower.
const CHECKED_PATIENCE: Duration = Duration::from_secs(3);
/// How many passing cases are asked whether an overflow is harmless.
const CONTROLS: usize = 3;

pub fn explain(inquiry: &Inquiry<'_>, mut witness: Witness, found: Found<'_>) {
    let crash = as_judged(inquiry, &witness);
    let (needs_checks, first) = (crash.is_none(), witness.clone());
    let is_no_fault = matches!(crash, Some(Finding::SiteDifference { .. }));
    crash.into_iter().for_each(&mut *found);
    if is_no_fault {
        return;
    }

    let has_time = inquiry.budget.has_time();
    thread::scope(|threads| {
        threads.spawn(|| {
            needs_checks.then(|| inquiry.build(Profile::Checked));
            has_time.then(|| inquiry.build(Profile::CheckedArithmetic));
        });
        let place = |fault: &Option<Fault>| fault.as_ref().map(|fault| (fault.line, fault.cause));
        let patience = LEAST_PATIENCE.max(3 * first.case.time.unwrap_or_default());
        witness.shrink(inquiry, patience, &mut |trial| {
            trial.verdict == first.case.verdict
                && place(&trial.call.fault) == place(&first.case.fault)
        });
        found(witness.clone().into_finding(inquiry));
    });
    let crash = needs_checks.then(|| as_checked(inquiry, &witness)).flatten();
    // What was read out of bounds may overflow anything.
    let is_explained = crash.is_some() && witness.case.verdict == Verdict::WrongAnswer;
    let overflow = (has_time && !is_explained).then(|| overflow(inquiry, &witness)).flatten();
    crash.into_iter().chain(overflow).for_each(found);
}

/// What the judged run itself told.
pub fn as_judged(inquiry: &Inquiry<'_>, witness: &Witness) -> Option<Finding> {
    crash(inquiry, witness.case.fault.clone()?, witness.case.verdict)
}

fn as_checked(inquiry: &Inquiry<'_>, witness: &Witness) -> Option<Finding> {
    let fault = fault_under(inquiry, Profile::Checked, &witness.example)?;
    let has_crashed = witness.case.verdict == Verdict::RuntimeError;
    let is_cause = match fault.cause {
        // The checks need memory and stack of their own.
        Cause::OutOfMemory => false,
        Cause::DeepRecursion => {
            let judged = witness.case.fault.as_ref();
            has_crashed && judged.is_none_or(|judged| judged.cause == Cause::DeepRecursion)
        }
        Cause::Other => has_crashed,
        _ => true,
    };
    crash(inquiry, fault, witness.case.verdict).filter(|_| is_cause)
}

fn crash(inquiry: &Inquiry<'_>, fault: Fault, verdict: Verdict) -> Option<Finding> {
    let Fault { line, cause, message } = fault;
    let line = line.and_then(|line| inquiry.source.line(line));
    Some(match cause {
        Cause::NewerRuntime => {
            Finding::SiteDifference { line, difference: SiteDifference::Runtime(message) }
        }
        _ => Finding::Crash { line: line?, cause, message, verdict },
    })
}

/// A line that also overflows where the answer is right, as a hash does, is not blamed.
pub fn overflow(inquiry: &Inquiry<'_>, witness: &Witness) -> Option<Finding> {
    let overflowing_line = |example: &Arc<Example>| {
        let fault = fault_under(inquiry, Profile::CheckedArithmetic, example)?;
        fault.line.filter(|_| fault.cause == Cause::Overflow)
    };
    let is_harmless = |line: &usize| {
        let is_quick = |time| time < LEAST_PATIENCE;
        let passed = inquiry
            .cases_where(|case| case.verdict == Verdict::Passed && case.time.is_some_and(is_quick));
        let controls = passed.iter().rev().step_by(passed.len().div_ceil(CONTROLS).max(1));
        let mut controls = controls.filter_map(|index| inquiry.example(*index));
        controls.any(|control| overflowing_line(&control) == Some(*line))
    };
    let line = overflowing_line(&witness.example).filter(|line| !is_harmless(line));
    let line = line.and_then(|line| inquiry.source.line(line));
    let has_wrapped = witness.case.hints.contains(&Hint::Overflow)
        && inquiry.source.language.offers(Profile::CheckedArithmetic);
    (line.is_some() || has_wrapped).then_some(Finding::Overflow { line })
}

fn fault_under(inquiry: &Inquiry<'_>, profile: Profile, example: &Example) -> Option<Fault> {
    inquiry.probe(&*inquiry.build(profile)?, example, CHECKED_PATIENCE)?.fault
}
