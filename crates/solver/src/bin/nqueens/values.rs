//! Reads the values of arguments.

use std::num::NonZeroUsize;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use solver::{MAX_SIZE, MAX_TRACE_SIZE, Recount, Strategy};

/// A megabyte, as Slurm means it.
pub(crate) const MB: u64 = 1 << 20;

pub(crate) const TEXTBOOK: &[Strategy] =
    &[Strategy::Bitmask, Strategy::Diagonals, Strategy::Pairs, Strategy::Lines];

pub(crate) fn size(text: &str) -> Result<u32, String> {
    size_up_to(MAX_SIZE, text)
}

pub(crate) fn trace_size(text: &str) -> Result<u32, String> {
    size_up_to(MAX_TRACE_SIZE, text)
}

fn size_up_to(most: u32, text: &str) -> Result<u32, String> {
    let size = text.parse().ok().filter(|size| (1..=most).contains(size));
    size.ok_or_else(|| format!("the board size must be a whole number from 1 to {most}"))
}

pub(crate) fn threads(text: &str) -> Result<NonZeroUsize, String> {
    number_of("threads", 4096, text)
}

pub(crate) fn tasks(text: &str) -> Result<NonZeroUsize, String> {
    number_of("tasks", Recount::MOST_TASKS, text)
}

fn number_of(things: &str, most: usize, text: &str) -> Result<NonZeroUsize, String> {
    let number = text.parse().ok().filter(|number: &NonZeroUsize| number.get() <= most);
    number.ok_or_else(|| format!("the number of {things} must be from 1 to {most}"))
}

/// In bytes.
pub(crate) fn memory(text: &str) -> Result<u64, &'static str> {
    let bytes = text.parse::<u64>().ok().and_then(|megabytes| megabytes.checked_mul(MB));
    bytes.ok_or("the memory must be a whole number of megabytes, such as 512")
}

pub(crate) fn seconds(text: &str) -> Result<Duration, String> {
    const MOST: f64 = 86_400.0;
    let seconds = text.parse().ok().filter(|&seconds| 0.0 < seconds && seconds <= MOST);
    seconds
        .map(Duration::from_secs_f64)
        .ok_or_else(|| format!("the seconds must be a number above 0, and at most {MOST}"))
}

pub(crate) fn strategy(among: &[Strategy]) -> impl TypedValueParser<Value = Strategy> {
    PossibleValuesParser::new(among.iter().map(|strategy| strategy.name()))
        .try_map(|name| name.parse::<Strategy>())
}
