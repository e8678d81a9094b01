//! `judge list`.

use std::io::{self, Write};

use anyhow::Result;
use serde_json::json;

use super::Ending;
use crate::cli::Options;
use crate::problem::bank;
use crate::report::table::{Cell, Table};
use crate::report::{Format, json};

pub fn run(options: &Options) -> Result<Ending> {
    if options.format == Format::Json {
        let problems: Vec<_> = (bank::problems().iter())
            .map(|problem| json!({ "id": problem.id, "lesson": problem.lesson, "title": problem.title, "signature": problem.signature.to_string() }))
            .collect();
        json::write(io::stdout(), &json!({ "format": json::FORMAT, "problems": problems }))?;
        return Ok(Ending::Passed);
    }
    let mut table = Table::new(
        &options
            .locale()
            .pick(["ID", "번호", "제목", "함수"], ["Id", "Lesson", "Title", "Signature"]),
    );
    for problem in bank::problems() {
        let lesson = problem.lesson.map(|lesson| lesson.to_string()).unwrap_or_default();
        table.push(
            [&problem.id, &lesson, &problem.title, &problem.signature.to_string()].map(Cell::new),
        );
    }
    write!(anstream::stdout(), "{table}")?;
    Ok(Ending::Passed)
}
