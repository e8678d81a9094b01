//! Chooses the sizes at which to time a solution, each from the times so far.

use std::collections::BTreeMap;
use std::time::Duration;

use judge_model::finding::Timing;

/// The time that the highest rung aims for: long enough to drown a runtime's warming up.
const GOAL: f64 = 0.5;
/// The rungs below it aim for these shares of its time.
const LOWER_RUNGS: [f64; 3] = [1.0 / 2.8, 1.0 / 8.0, 1.0 / 40.0];
/// A time under this says little of growth.
const NOISE: f64 = 0.001;
/// A step aims to multiply the time by no more than this.
const LONGEST_STEP: f64 = 20.0;
const LEAST_PATIENCE: f64 = 0.15;
const FIRST_NOTCH: u64 = 32;
const MOST_STEPS: usize = 30;
/// The climb ends once this many seconds have gone on steps that did not return.
const MOST_WASTE: f64 = 2.6;

pub enum Step {
    Took(Timing),
    /// It did not return in the time that it was given.
    TooMuch,
    Invalid,
    /// The explanation's own time is up.
    OutOfTime,
}

pub struct Ladder {
    rungs: BTreeMap<u64, Timing>,
    /// The lowest notch that is too much, or beyond the top.
    ceiling: u64,
    wasted: f64,
    invalid: Vec<u64>,
}

impl Ladder {
    /// `step` times one notch, of 1 to `top`, for at most the given time.
    pub fn climb(top: u64, mut step: impl FnMut(u64, Duration) -> Step) -> Ladder {
        let mut ladder =
            Ladder { rungs: BTreeMap::new(), ceiling: top + 1, wasted: 0.0, invalid: Vec::new() };
        for _ in 0..MOST_STEPS {
            let Some(notch) = ladder.next() else { break };
            match step(notch, ladder.patience()) {
                Step::Took(timing) => drop(ladder.rungs.insert(notch, timing)),
                Step::TooMuch if ladder.highest() > Some(notch) => ladder.invalid.push(notch),
                Step::TooMuch => {
                    ladder.ceiling = notch;
                    ladder.wasted += ladder.patience().as_secs_f64();
                }
                Step::Invalid => ladder.invalid.push(notch),
                Step::OutOfTime => return ladder,
            }
        }
        // Noise only ever adds time, so the quicker of two is the truer.
        let (patience, longest) = (ladder.patience(), ladder.longest());
        let is_fitted = |timing: &Timing| timing.time.as_secs_f64() > NOISE.max(longest / 20.0);
        for (notch, timing) in ladder.rungs.iter_mut().filter(|(_, timing)| is_fitted(timing)) {
            if let Step::Took(again) = step(*notch, patience) {
                timing.time = timing.time.min(again.time);
            }
        }
        ladder
    }

    pub fn timings(&self) -> Vec<Timing> {
        self.rungs.values().copied().collect()
    }

    pub fn highest(&self) -> Option<u64> {
        self.rungs.keys().next_back().copied()
    }

    fn longest(&self) -> f64 {
        self.times().map(|(_, time)| time).fold(0.0, f64::max)
    }

    fn times(&self) -> impl DoubleEndedIterator<Item = (f64, f64)> {
        self.rungs
            .iter()
            .map(|(notch, timing)| (*notch as f64, timing.time.as_secs_f64().max(1e-7)))
    }

    fn patience(&self) -> Duration {
        let wanted = 4.0 * LONGEST_STEP * self.longest();
        Duration::from_secs_f64(wanted.clamp(LEAST_PATIENCE, 2.5 * GOAL))
    }

    fn next(&self) -> Option<u64> {
        let is_climbing = self.wasted < MOST_WASTE;
        if self.rungs.is_empty() {
            return is_climbing.then(|| self.first())?;
        }
        self.baseline().or_else(|| is_climbing.then(|| self.higher())?).or_else(|| self.between())
    }

    fn first(&self) -> Option<u64> {
        let start = (self.ceiling / 4).clamp(1, FIRST_NOTCH);
        let upwards = std::iter::successors(Some(start), |notch| notch.checked_mul(2));
        upwards.take_while(|notch| *notch < self.ceiling).find_map(|notch| self.untried_near(notch))
    }

    /// A rung low enough to show what the call costs whatever its input.
    fn baseline(&self) -> Option<u64> {
        let (notch, time) = self.times().next()?;
        (self.rungs.len() == 1 && time > NOISE / 20.0)
            .then(|| self.untried_near((notch / 8.0) as u64))?
    }

    fn higher(&self) -> Option<u64> {
        let mut downwards = self.times().rev();
        let (notch, time) = downwards.next().filter(|(_, time)| *time < GOAL / 2.0)?;
        let blind = if notch < FIRST_NOTCH as f64 { 1.4 } else { 4.0 };
        let factor = match downwards.next() {
            Some((below, before)) if time > NOISE && time > 1.5 * before => {
                let exponent = (time / before).ln() / (notch / below).ln();
                (GOAL / time).min(LONGEST_STEP).powf(1.0 / exponent.max(1.0)).min(2.0 * blind)
            }
            _ => blind,
        };
        let wanted = ((notch * factor).round() as u64).max(notch as u64 + 1);
        let wanted = match self.wasted > 0.0 {
            true => wanted.min((notch * self.ceiling as f64).sqrt().round() as u64),
            false => wanted.min(self.ceiling - 1),
        };
        let upwards = std::iter::successors(Some(wanted), |notch| notch.checked_add(notch / 3 + 1));
        upwards
            .take_while(|wanted| *wanted < self.ceiling)
            .find_map(|wanted| self.untried_near(wanted))
            .filter(|wanted| *wanted as f64 > notch)
    }

    /// A rung that the fit still lacks, by interpolation.
    fn between(&self) -> Option<u64> {
        let (times, longest): (Vec<_>, _) = (self.times().collect(), self.longest());
        let is_had = |wanted: f64| times.iter().any(|(_, time)| (time / wanted).ln().abs() < 0.4);
        let mut lacking = LOWER_RUNGS.iter().map(|share| share * longest);
        lacking.find_map(|wanted| {
            let is_around = |pair: &&[(f64, f64)]| pair[0].1 < wanted && wanted < pair[1].1;
            let pair = times.windows(2).rev().find(is_around)?;
            let ((low, less), (high, more)) = (pair[0], pair[1]);
            let notch = low * (high / low).powf((wanted / less).ln() / (more / less).ln());
            let is_needed = wanted > NOISE / 4.0 && !is_had(wanted);
            is_needed.then(|| self.untried_near(notch.round() as u64))?
        })
    }

    /// The notch itself or, where that is invalid, the next: a rule may ask for an even size.
    fn untried_near(&self, notch: u64) -> Option<u64> {
        let notch =
            (notch.max(1)..=notch.max(1) + 1).find(|notch| !self.invalid.contains(notch))?;
        (notch < self.ceiling && !self.rungs.contains_key(&notch)).then_some(notch)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::diagnose::growth::fit;
    use judge_model::finding::Rate;
    use judge_model::random::Rng;
    use judge_model::value::strategies::seeded;

    /// In seconds, of a climb that no budget cuts short.
    const MOST_COST: f64 = 7.0;

    /// The rate that is found for a program that takes `seconds`, give or take a tenth, and what
    /// finding it costs.
    fn found(top: u64, seed: i64, seconds: impl Fn(f64) -> f64) -> (Option<Rate>, f64) {
        let (rng, mut cost) = (Rng::new(seed), 0.0);
        let ladder = Ladder::climb(top, |size, patience| {
            let time = seconds(size as f64) * (1.0 + rng.int(0..=100) as f64 / 1000.0);
            cost += time.min(patience.as_secs_f64());
            match time < patience.as_secs_f64() {
                true => Step::Took(Timing { size, time: Duration::from_secs_f64(time) }),
                false => Step::TooMuch,
            }
        });
        (fit::rate(&ladder.timings()).map(|(rate, _)| rate), cost)
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn a_power_is_found(exponent in 1..=4, step in -9.0..-6.0_f64, start in 0.0..0.02, seed: i64) {
            let seconds = |size: f64| start + 10_f64.powf(step) * size.powi(exponent);
            let (rate, cost) = found(1 << 40, seed, seconds);
            let error = rate.and_then(Rate::exponent).map(|found| (found - f64::from(exponent)).abs());
            prop_assert!(error.is_some_and(|error| error < 0.25) && cost < MOST_COST, "{rate:?} {cost}");
        }

        #[test]
        fn an_exponential_is_no_power(base in 1.5..7.0_f64, step in -9.0..-6.0_f64, top in 60..100_000_u64, seed: i64) {
            let (rate, cost) = found(top, seed, |size| 1e-5 + 10_f64.powf(step) * base.powf(size));
            let is_near = |factor: f64| (factor / base - 1.0).abs() < 0.2;
            prop_assert!(matches!(rate, Some(Rate::Exponential(factor)) if is_near(factor)), "{rate:?}");
            prop_assert!(cost < MOST_COST, "{cost}");
        }

        #[test]
        fn a_cliff_or_a_constant_has_no_rate(cliff in 2.0..1e6, time in 1e-6..0.1, seed: i64) {
            prop_assert_eq!(found(1 << 20, seed, |size| if size < cliff { time } else { 1e9 }).0, None);
        }
    }
}
