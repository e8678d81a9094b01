//! Times a solution on smaller likenesses of a case, and says how its time grows.

mod fit;
mod ladder;
mod scale;

use std::sync::Arc;
use std::time::Duration;

use judge_model::finding::{Finding, Growth, Rate, Timing};
use judge_model::problem::{Example, Limits, Role};
use judge_model::value::Value;
use judge_run::{Outcome, Profile};

use super::inquiry::Inquiry;
use super::{Found, hot_line};
use ladder::{Ladder, Step};
use scale::Scale;

/// Growth explains a time-out only if it leads to at least this share of the limit.
const LEAST_SHARE_OF_LIMIT: f64 = 0.2;
const REFERENCE_PATIENCE: Duration = Duration::from_millis(500);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Aim {
    /// To explain why the case passed a limit.
    Failure,
    Comparison,
}

/// Finds the growth towards the case of this index, and the hot lines. Says whether it could.
pub fn explain(inquiry: &Inquiry<'_>, case: usize, aim: Aim, found: Found<'_>) -> bool {
    let Some(whole) = inquiry.example(case) else { return false };
    let (deadline, limit) = (inquiry.budget.after_share(0.75), inquiry.report(case).limits.time);
    let is_telling = |growth: &Growth| {
        let least = limit.as_secs_f64() * LEAST_SHARE_OF_LIMIT;
        aim == Aim::Comparison || growth.projected_time().is_none_or(|time| time >= least)
    };
    let scales = Scale::all(inquiry, inquiry.case(case), &whole.input);
    let measured = scales.iter().find_map(|scale| {
        let (growth, top) = measure(inquiry, scale, deadline)?;
        is_telling(&growth).then_some((scale, growth, top))
    });
    let Some((scale, growth, top)) = measured else { return false };
    let (reference_timings, reference_rate) = of_reference(inquiry, scale).unwrap_or_default();
    found(Finding::Growth(Growth { reference_timings, reference_rate, ..growth }));
    // A call that runs to its end shows all its phases, where the start of a longer one may not.
    let sampled = scale.input(top).and_then(|input| answered(inquiry, input));
    hot_line::find(inquiry, sampled.as_ref().unwrap_or(&whole)).into_iter().for_each(found);
    true
}

/// With the largest notch that was timed.
fn measure(inquiry: &Inquiry<'_>, scale: &Scale<'_>, deadline: f64) -> Option<(Growth, u64)> {
    let program = inquiry.build(Profile::Timed).unwrap_or_else(|| inquiry.judged.clone());
    let time = |notch, patience| {
        let input = scale.input(notch)?;
        let size = scale.size_of(&input);
        let call = match program.needs_expected_lengths() {
            true => inquiry.probe(&program, &*answered(inquiry, input)?, patience)?,
            false => inquiry.probe_input(&program, &input, None, patience)?,
        };
        Some(match call.outcome {
            Outcome::Returned { time, .. } => Step::Took(Timing { size, time }),
            _ => Step::TooMuch,
        })
    };
    let ladder =
        Ladder::climb(scale.top, |notch, patience| match inquiry.budget.used() < deadline {
            true => time(notch, patience).unwrap_or(Step::Invalid),
            false => Step::OutOfTime,
        });
    let (rate, timings) = fit::rate(&ladder.timings())?;
    let growth = Growth {
        dimension: scale.dimension.clone(),
        rate,
        timings,
        needed: scale.size_of(scale.whole),
        reference_timings: Vec::new(),
        reference_rate: None,
    };
    Some((growth, ladder.highest()?))
}

/// Its times up to the whole case, and its rate if that can be told.
fn of_reference(inquiry: &Inquiry<'_>, scale: &Scale<'_>) -> Option<(Vec<Timing>, Option<Rate>)> {
    let reference = inquiry.toolkit.program(Role::Reference).ok()?;
    let time = |input: &[Value]| {
        let (runner, limits) = (inquiry.toolkit.runner, inquiry.toolkit.problem.limits);
        let limits = Limits { time: 3 * REFERENCE_PATIENCE, ..limits };
        let once = || runner.probe(&reference, input, None, limits).ok()?.time();
        let first = once()?;
        // Its clock counts waiting too, so the quickest of a few is the truest.
        let again =
            (0..2).take_while(|_| inquiry.budget.has_time() && first < REFERENCE_PATIENCE / 10);
        Some(Timing {
            size: scale.size_of(input),
            time: again.filter_map(|_| once()).fold(first, Ord::min),
        })
    };
    let whole = time(scale.whole)?;
    let notches = match scale.top {
        top @ ..=32 => [top / 3, top.saturating_sub(2), top - 1],
        top => [top / 100, top / 8, top / 3],
    };
    let smaller = notches.iter().take_while(|_| inquiry.budget.has_time());
    let mut timings: Vec<_> = smaller.filter_map(|notch| time(&scale.input(*notch)?)).collect();
    timings.push(whole);
    let rate = fit::rate_of_quick(&timings);
    Some((timings, rate))
}

fn answered(inquiry: &Inquiry<'_>, input: Vec<Value>) -> Option<Arc<Example>> {
    let expected = inquiry.toolkit.answer_within(&input, REFERENCE_PATIENCE).ok()?.into();
    Some(Arc::new(Example { input, expected }))
}
