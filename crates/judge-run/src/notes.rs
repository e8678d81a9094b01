//! The lines of a driver's facts that point into the user's file.
//!
//! `fault CAUSE LINE MESSAGE` tells what ended the call; a line of 0 is not known.
//! `sample LINE COUNT` adds to a line's samples.
//! `habit NAME LINE` tells that a sampled line was seen to have that habit.

use std::collections::BTreeMap;

use judge_model::finding::{Cause, Fault, SlowHabit};

const MESSAGE_CHARS: usize = 200;

/// The first one.
pub fn fault(notes: &str) -> Option<Fault> {
    let mut words = notes.lines().find_map(|note| note.strip_prefix("fault "))?.splitn(3, ' ');
    Some(Fault {
        cause: cause(words.next()?),
        line: words.next()?.parse().ok().filter(|line| *line > 0),
        message: words.next().unwrap_or_default().trim().chars().take(MESSAGE_CHARS).collect(),
    })
}

pub fn samples(notes: &str) -> BTreeMap<usize, u32> {
    let read = |note: &str| -> Option<(usize, u32)> {
        let (line, count) = note.strip_prefix("sample ")?.split_once(' ')?;
        line.parse().ok().zip(count.parse().ok())
    };
    let mut samples = BTreeMap::<usize, u32>::new();
    for (line, count) in notes.lines().filter_map(read) {
        let total = samples.entry(line).or_default();
        *total = total.saturating_add(count);
    }
    samples
}

pub fn habits(notes: &str) -> BTreeMap<usize, SlowHabit> {
    let read = |note: &str| {
        let (name, line) = note.strip_prefix("habit ")?.split_once(' ')?;
        let habit = match name {
            "list-search" => SlowHabit::ListSearch,
            "front-of-list" => SlowHabit::FrontOfList,
            "string-append" => SlowHabit::StringAppend,
            _ => return None,
        };
        Some((line.parse().ok()?, habit))
    };
    notes.lines().filter_map(read).collect()
}

/// Of the user's lines on a stack that ran out, the one that is there most, if it recurs at all.
pub fn recursive_call(lines: impl Iterator<Item = usize>) -> Option<usize> {
    const LEAST_CALLS: usize = 8;
    let mut calls = BTreeMap::<usize, usize>::new();
    lines.for_each(|line| *calls.entry(line).or_default() += 1);
    let most = calls.values().copied().max().filter(|most| *most >= LEAST_CALLS)?;
    // Where a stack was cut must not choose among functions that call each other.
    calls.into_iter().find(|(_, count)| count + 1 >= most).map(|(line, _)| line)
}

fn cause(name: &str) -> Cause {
    match name {
        "out-of-bounds" => Cause::OutOfBounds,
        "null-value" => Cause::NullValue,
        "missing-key" => Cause::MissingKey,
        "empty" => Cause::Empty,
        "division-by-zero" => Cause::DivisionByZero,
        "deep-recursion" => Cause::DeepRecursion,
        "bad-memory" => Cause::BadMemory,
        "missing-return" => Cause::MissingReturn,
        "not-a-number" => Cause::NotANumber,
        "negative-size" => Cause::NegativeSize,
        "changed-while-iterating" => Cause::ChangedWhileIterating,
        "undefined-name" => Cause::UndefinedName,
        "wrong-type" => Cause::WrongType,
        "overflow" => Cause::Overflow,
        "out-of-memory" => Cause::OutOfMemory,
        "newer-runtime" => Cause::NewerRuntime,
        _ => Cause::Other,
    }
}
