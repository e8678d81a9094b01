//! `judge list`.

use std::io::{self, Write};

use anyhow::Result;
use judge_bank::builtin;
use serde_json::json;

use super::Ending;
use super::cli::Options;
use crate::report::table::{Cell, Table};
use crate::report::{Format, json};

pub fn run(options: &Options) -> Result<Ending> {
    if options.format == Format::Json {
        let problems: Vec<_> = builtin::ALL.iter()
            .map(|problem| json!({ "id": problem.id, "lesson": problem.lesson, "title": problem.title, "signature": problem.signature }))
            .collect();
        json::write(io::stdout(), &json!({ "format": json::FORMAT, "problems": problems }))?;
        return Ok(Ending::Passed);
    }
    let mut table = Table::new(
        &options
            .locale()
            .pick(["ID", "번호", "제목", "함수"], ["Id", "Lesson", "Title", "Signature"]),
    );
    for problem in builtin::ALL {
        let lesson = problem.lesson.to_string();
        table.push([problem.id, &lesson, problem.title, problem.signature].map(Cell::new));
    }
    write!(anstream::stdout(), "{table}")?;
    Ok(Ending::Passed)
}
