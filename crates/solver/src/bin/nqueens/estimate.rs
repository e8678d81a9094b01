//! `nqueens estimate`.

use std::time::Duration;

use anyhow::Result;
use indicatif::{HumanCount, HumanDuration};
use serde_json::json;
use solver::{Estimate, Estimator, Interval};

use crate::args::{EstimateArgs, EstimateFormat};
use crate::values::MB;

pub(crate) fn run(args: &EstimateArgs) -> Result<String> {
    let mut estimator = Estimator::new(args.size)?.time(args.seconds);
    if let Some(bytes) = args.memory {
        estimator = estimator.memory(bytes);
    }
    if let Some(seed) = args.seed {
        estimator = estimator.seed(seed);
    }
    let estimate = estimator.run()?;
    Ok(match args.format {
        EstimateFormat::Text => text(&estimate),
        EstimateFormat::Json => json(args.size, &estimate),
    })
}

fn text(estimate: &Estimate) -> String {
    let Estimate { count, core_hours, memory_bytes, tasks, samples, .. } = *estimate;
    let range = |Interval { low, value, high, .. }, show: fn(f64) -> String| {
        if low == high {
            show(value)
        } else {
            format!("{} ({} to {})", show(value), show(low), show(high))
        }
    };
    let is_exact = count.low == count.high;
    let method = if is_exact {
        "This board is small, so it was counted in full.".to_owned()
    } else {
        format!(
            "From {} samples of {} tasks. The count and the time have {}% confidence intervals.",
            HumanCount(samples),
            HumanCount(tasks),
            100.0 * Interval::CONFIDENCE
        )
    };
    format!(
        "count       {}\ncore-hours  {}, which is {} on one core\nmemory      {} MB with one thread\n{method}",
        range(
            count,
            if is_exact { |count| count.to_string() } else { |count| format!("{count:.3e}") }
        ),
        range(core_hours, three_digits),
        HumanDuration(
            Duration::try_from_secs_f64(core_hours.value * 3600.0).unwrap_or(Duration::MAX)
        ),
        range(memory_bytes, |bytes| (bytes / MB as f64).ceil().to_string()),
    )
}

fn three_digits(value: f64) -> String {
    let decimals = (2.0 - value.log10().floor()).clamp(0.0, 12.0) as usize;
    format!("{value:.decimals$}")
}

fn json(size: u32, estimate: &Estimate) -> String {
    let Estimate { count, core_hours, memory_bytes, tasks, samples, .. } = *estimate;
    json!({
        "n": size,
        "count": count.value.round() as u64,
        "count_low": count.low.floor() as u64,
        "count_high": count.high.ceil() as u64,
        "core_hours": core_hours.value,
        "core_hours_low": core_hours.low,
        "core_hours_high": core_hours.high,
        "memory_bytes": memory_bytes.value as u64,
        "memory_bytes_low": memory_bytes.low as u64,
        "memory_bytes_high": memory_bytes.high as u64,
        "confidence": Interval::CONFIDENCE,
        "tasks": tasks,
        "samples": samples,
    })
    .to_string()
}
