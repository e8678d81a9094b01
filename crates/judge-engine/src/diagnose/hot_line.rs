//! Where the time goes.

use std::cmp::Reverse;

use judge_model::finding::Finding;
use judge_model::problem::Example;
use judge_run::{Call, Profile, SAMPLING_TIME};

use super::inquiry::Inquiry;

/// Fewer samples could fall anywhere.
const LEAST_SAMPLES: u32 = 20;
const MOST_CALLS: usize = 4;
/// The share of the samples that the hottest line needs to be named, and then the next.
const LEAST_SHARES: [f64; 2] = [0.15, 0.3];

/// The hottest first.
pub fn find(inquiry: &Inquiry<'_>, example: &Example) -> Vec<Finding> {
    let Some(call) = sample(inquiry, example) else { return Vec::new() };
    let (source, total) = (inquiry.source, call.samples.values().sum::<u32>());
    let mut lines: Vec<(usize, u32)> = call.samples.into_iter().collect();
    lines.sort_by_key(|(_, samples)| Reverse(*samples));
    let hot_line = |((number, samples), least_share): ((usize, u32), f64)| {
        let share = f64::from(samples) / f64::from(total);
        let line =
            source.line(number).filter(|_| total >= LEAST_SAMPLES && share >= least_share)?;
        let seen = call.habits.get(&number).copied();
        let habit = seen.or_else(|| (source.language.slow_habit)(source, number));
        Some(Finding::HotLine { line, share, habit })
    };
    lines.into_iter().zip(LEAST_SHARES).map_while(hot_line).collect()
}

/// A call that is too short to tell by itself is made again, and the samples are added up.
fn sample(inquiry: &Inquiry<'_>, example: &Example) -> Option<Call> {
    let sampled = inquiry.build(Profile::Sampled)?;
    let once = || inquiry.probe(&sampled, example, 4 * SAMPLING_TIME);
    let mut call = once()?;
    for _ in 1..MOST_CALLS {
        let is_wanting = (1..LEAST_SAMPLES).contains(&call.samples.values().sum());
        let Some(again) = is_wanting.then(once).flatten() else { break };
        for (line, count) in again.samples {
            *call.samples.entry(line).or_default() += count;
        }
    }
    Some(call)
}
