//! How Go reports a crash.

use sandbox::Exit;

use crate::language::{Process, SUBMISSION, pattern};
use crate::notes::recursive_call;
use crate::wire::Fact;

/// The driver ends a panic with another code.
const FATAL_ERROR: Exit = Exit::Code(2);

pub fn read_fatal_error(exit: Exit, stderr: &str) -> Option<Fact> {
    if exit != FATAL_ERROR {
        return None;
    }
    let report =
        pattern(r"(?m)^fatal error: (?:runtime: )?(.*)\n\n(?:runtime stack:|goroutine \d)");
    match &report.captures_iter(stderr).last()?[1] {
        "out of memory" => Some(Fact::OutOfMemory),
        "stack overflow" => Some(Fact::StackOverflow),
        _ => None,
    }
}

/// No driver can catch it, but the runtime lists the frames.
pub fn with_stack_overflow(notes: String, process: &Process<'_>) -> String {
    if read_fatal_error(process.exit, process.stderr) != Some(Fact::StackOverflow) {
        return notes;
    }
    let report = process.stderr.rsplit("fatal error: ").next().unwrap_or_default();
    let frames = pattern(&format!(r"(?m)^\t.*{SUBMISSION}\.go:(\d+)"));
    let lines = frames.captures_iter(report).filter_map(|frame| frame[1].parse().ok());
    format!("{notes}fault deep-recursion {}\n", recursive_call(lines).unwrap_or(0))
}

/// A frame is a function's line and then its file's, which starts with a tab.
pub fn tidy_trace(stderr: String) -> String {
    let Some(start) = ["\ngoroutine ", "\nruntime stack:"]
        .iter()
        .filter_map(|heading| stderr.find(heading))
        .min()
    else {
        return stderr;
    };
    let (message, trace) = stderr.split_at(start + 1);
    let frames = pattern(&format!(r"(?m)^(.*)\(.*\n\t\S*({SUBMISSION}\.go:\d+)"));
    frames
        .captures_iter(trace)
        .fold(message.to_owned(), |tidy, frame| tidy + &format!("{}\n\t{}\n", &frame[1], &frame[2]))
}
