//! Turns MySQL's refusal of a statement into a verdict's facts.

use judge_model::Crash;
use judge_model::finding::{Cause, Fault, Refusal};
use mysql::prelude::Queryable;
use mysql::{Conn, MySqlError};

use super::oracle;
use super::script::Statement;
use crate::error::Result;
use crate::language::pattern;
use crate::{Call, Outcome, Source};

/// The judge's own database and account, and a line that is counted from the statement's start.
const NOT_THE_USERS: &str = r"judge_\d+\.| (to|for) user '[^']*'@'[^']*'| at line \d+$";

pub struct Complaint {
    /// Of the user's file, if it is known for sure.
    line: Option<usize>,
    message: String,
    /// If not, it hangs on the rows.
    is_about_the_text: bool,
}

impl Complaint {
    pub fn of(error: &MySqlError, statement: &Statement<'_>, connection: &mut Conn) -> Complaint {
        let words = pattern(NOT_THE_USERS).replace_all(&error.message, "");
        let words = words.split_whitespace().collect::<Vec<_>>().join(" ");
        // Preparing a statement reads no rows. SQLSTATE 42 is for syntax and access.
        let is_about_the_text = error.state.starts_with("42")
            || matches!(connection.prep(statement.text), Err(mysql::Error::MySqlError(again)) if again.code == error.code);
        Complaint {
            line: line_within(statement.text, error).map(|line| statement.line + line - 1),
            message: format!("{words} (MySQL {})", error.code),
            is_about_the_text,
        }
    }

    /// A compile error or a runtime error, unless the source is Oracle's.
    pub fn into_call(self, source: &Source) -> Result<Call> {
        let Complaint { line, message, is_about_the_text } = self;
        oracle::refuse_if_marked(source, &message)?;
        if !is_about_the_text {
            let fault = Some(Fault { line: None, cause: Cause::Other, message: message.clone() });
            return Ok(Call {
                fault,
                stderr: message,
                ..Call::of(Outcome::Crashed(Crash::NoResult))
            });
        }
        let output = match line.and_then(|line| source.line(line)) {
            Some(line) => {
                format!("{}:{1}: {message}\n    {1} | {2}\n", line.file, line.number, line.text)
            }
            None => format!("{}: {message}\n", source.name),
        };
        Ok(Call::of(Outcome::Refused(Refusal::Compiler(output))))
    }
}

/// From 1. MySQL names the line of a syntax error; an unknown name is placed only if one line has it.
fn line_within(statement: &str, error: &MySqlError) -> Option<usize> {
    if let Some(number) = pattern(r"at line ([1-9]\d*)$").captures(&error.message) {
        return number[1].parse().ok();
    }
    let name =
        pattern(r"(?:olumn|Table|FUNCTION) '?(?:judge_\d+\.)?([^' ]+)").captures(&error.message)?;
    let word = pattern(&format!(r"(?i)(^|[^\w.]){}($|\W)", regex_lite::escape(&name[1])));
    let mut lines = (1..).zip(statement.lines()).filter(|(_, line)| word.is_match(line));
    lines.next().filter(|_| lines.next().is_none()).map(|(number, _)| number)
}
