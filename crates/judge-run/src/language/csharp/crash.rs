//! A stack that ran out, which no driver can catch.

use sandbox::Exit;

use crate::Source;
use crate::language::debugging::Edit;
use crate::language::{Process, pattern};
use crate::notes::recursive_call;
use crate::wire::Fact;

/// The runtime's report: this line, and then frames without line numbers.
const REPORT: &str = r"(?m)Stack overflow\.\n(?:Repeat(?:ed)? \d+ times:|   at )";
const SHOWN_LINES: usize = 12;

/// An exception of the user's ends in exit code 1.
pub fn read_fatal_error(exit: Exit, stderr: &str) -> Option<Fact> {
    (exit.fault().is_some() && pattern(REPORT).is_match(stderr)).then_some(Fact::StackOverflow)
}

pub fn tidy_trace(stderr: String) -> String {
    let Some(report) = pattern(REPORT).find(&stderr) else { return stderr };
    let (prints, report) = stderr.split_at(report.start());
    let is_plumbing =
        pattern(r"^   at (JudgeDriver|System\.(Reflection|RuntimeMethodHandle|Threading))\.");
    let lines = report.split_inclusive('\n').filter(|line| !is_plumbing.is_match(line));
    prints.to_owned() + &lines.take(SHOWN_LINES).collect::<String>()
}

/// Makes each method throw shortly before the stack runs out, since an exception knows its lines.
pub fn stack_guards(source: &Source) -> Vec<Edit> {
    const GUARD: &str =
        "System.Runtime.CompilerServices.RuntimeHelpers.EnsureSufficientExecutionStack();";
    let method = pattern(r"([\w>\]?)]+)\s+(\w+)\s*\((?:[^(){};]|\([^(){};]*\))*\)\s*\{");
    let is_method = |found: &regex_lite::Captures<'_>| {
        &found[1] != "new" && !["switch", "class", "struct", "record"].contains(&&found[2])
    };
    let ends = method.captures_iter(&source.code).filter(is_method).flat_map(|it| it.get(0));
    ends.map(|head| (head.end()..head.end(), GUARD.to_owned())).collect()
}

/// The driver notes the lines of a stack that a guard stopped as `recursion LINE...`.
pub fn with_stack_overflow(notes: String, process: &Process<'_>) -> String {
    let line = match notes.lines().find_map(|note| note.strip_prefix("recursion ")) {
        Some(lines) => recursive_call(lines.split(' ').flat_map(str::parse)),
        None if read_fatal_error(process.exit, process.stderr).is_some() => None,
        None => return notes,
    };
    format!("{notes}fault deep-recursion {}\n", line.unwrap_or(0))
}
