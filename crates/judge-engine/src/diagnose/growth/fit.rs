//! Fits a rate to timings, or declines to.

use judge_model::finding::{Rate, Timing};

/// Only times within this factor of the longest are fitted: the shorter, the more is overhead.
const WINDOW: f64 = 11.0;
/// The fitted times must span at least this factor.
const LEAST_SPAN: f64 = 3.5;
/// Below these many seconds, a solution's and a reference's time are noise.
const LEAST_TIME: f64 = 2e-4;
const LEAST_QUICK_TIME: f64 = 4e-5;
/// No point may be further than this from the fitted line, as a logarithm.
const MOST_ERROR: f64 = 0.3;
/// Nobody nests more loops than this, and an exponential looks steeper by the time it is slow.
const HIGHEST_POWER: f64 = 6.5;
const LOWEST_POWER: f64 = 0.35;

/// With the timings that it rests on. `timings` go from the smallest size up.
pub fn rate(timings: &[Timing]) -> Option<(Rate, Vec<Timing>)> {
    fit(timings, LEAST_TIME)
}

/// For a program that has no runtime to warm up.
pub fn rate_of_quick(timings: &[Timing]) -> Option<Rate> {
    fit(timings, LEAST_QUICK_TIME).map(|(rate, _)| rate)
}

fn fit(timings: &[Timing], least_time: f64) -> Option<(Rate, Vec<Timing>)> {
    let seconds = |timing: &Timing| timing.time.as_secs_f64();
    let baseline = timings.iter().map(seconds).fold(f64::MAX, f64::min);
    let net = |timing: &Timing| seconds(timing) - baseline;
    let mut timings = timings.to_vec();
    timings.dedup_by_key(|timing| timing.size);

    let longest = net(timings.last()?);
    let is_clear = |timing: &&Timing| net(timing) >= least_time.max(baseline / 2.0);
    let mut fitted: Vec<Timing> = Vec::new();
    for timing in timings.iter().rev().take_while(is_clear) {
        let is_enough = matches!(&fitted[..], [_, _, .., low] if longest >= LEAST_SPAN * net(low));
        if is_enough && net(timing) < longest / WINDOW {
            break;
        }
        fitted.push(*timing);
    }
    fitted.reverse();
    let [first, .., before, last] = &fitted[..] else { return None };
    if !fitted.is_sorted_by_key(|timing| timing.size) || longest < LEAST_SPAN * net(first) {
        return None;
    }

    let against = |scale: fn(f64) -> f64| {
        let point = |timing: &Timing| (scale(timing.size as f64), net(timing).ln());
        line_through(&fitted.iter().map(point).collect::<Vec<_>>())
    };
    let ((exponent, error), (_, exponential_error)) = (against(f64::ln), against(|size| size));
    let rate = if exponent > HIGHEST_POWER && exponential_error < 2.0 * MOST_ERROR {
        // The factor itself often grows, as a factorial's does, so the last steps tell the most.
        let from = if longest > 2.0 * net(before) { before } else { first };
        Rate::Exponential((longest / net(from)).powf(1.0 / (last.size - from.size) as f64))
    } else if (LOWEST_POWER..=HIGHEST_POWER).contains(&exponent) && error <= MOST_ERROR {
        Rate::Power(exponent)
    } else {
        return None;
    };
    Some((rate, fitted))
}

/// The slope of least squares, and the furthest that a point lies from that line.
fn line_through(points: &[(f64, f64)]) -> (f64, f64) {
    let mean =
        |of: &dyn Fn(&(f64, f64)) -> f64| points.iter().map(of).sum::<f64>() / points.len() as f64;
    let (mean_x, mean_y) = (mean(&|(x, _)| *x), mean(&|(_, y)| *y));
    let slope = mean(&|(x, y)| (x - mean_x) * (y - mean_y)) / mean(&|(x, _)| (x - mean_x).powi(2));
    let errors = points.iter().map(|(x, y)| (y - mean_y - slope * (x - mean_x)).abs());
    (slope, errors.fold(0.0, f64::max))
}
