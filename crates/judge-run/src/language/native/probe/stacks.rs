//! Turns a probe's `fault-at ADDRESSES CAUSE MESSAGE` and `sample-at ADDRESSES` into notes.

use std::fs;

use super::last_words;
use super::lines::LineTables;
use crate::language::Process;
use crate::notes::recursive_call;

pub fn to_lines(notes: String, process: &Process<'_>) -> String {
    if !notes.contains("-at ") {
        return notes;
    }
    let executable = fs::read(process.executable).unwrap_or_default();
    let Some(tables) = LineTables::of(&executable) else { return notes };
    let translate = |note: &str| {
        let (kind, rest) = note.split_once("-at ")?;
        let (addresses, words) = rest.split_once(' ')?;
        let mut lines = (addresses.split(','))
            .filter_map(|address| u64::from_str_radix(address, 16).ok())
            .flat_map(|address| tables.at(address));
        match kind {
            "sample" => lines.next().filter(|line| *line > 0).map(|it| format!("sample {it} 1")),
            "fault" => fault(words, lines, process.stderr),
            _ => None,
        }
    };
    notes.lines().map(|note| translate(note).unwrap_or_else(|| note.to_owned()) + "\n").collect()
}

/// What went wrong under none of the user's `lines` is not known to be their fault.
fn fault(words: &str, mut lines: impl Iterator<Item = usize>, stderr: &str) -> Option<String> {
    let (cause, message) = words.split_once(' ')?;
    let line = if cause == "deep-recursion" { recursive_call(lines) } else { lines.next() }?;
    let (cause, message) = match cause {
        "aborted" => last_words::of_abort(stderr),
        "sanitised" => (last_words::of_sanitiser(message)?, message.to_owned()),
        _ => (cause, message.to_owned()),
    };
    Some(format!("fault {cause} {line} {message}"))
}
