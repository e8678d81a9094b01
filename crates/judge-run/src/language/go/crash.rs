//! How Go reports a crash.

use sandbox::Exit;

use crate::language::{SUBMISSION, pattern};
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
