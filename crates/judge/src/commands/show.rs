//! `judge show`.

use std::io::Write;

use anyhow::Result;

use super::Ending;
use crate::locale::{Locale, tr};
use crate::problem::{CaseData, Problem};
use crate::report::HEADING;
use crate::report::table::{Cell, Table};
use crate::text::{inert, inert_line};

const EXAMPLES_SHOWN: usize = 20;
const VALUE_LIMIT: usize = 200;

pub fn run(problem: &Problem, locale: Locale) -> Result<Ending> {
    let mut out = anstream::stdout();
    let lesson = problem.lesson.map(|lesson| format!(", {lesson}")).unwrap_or_default();
    writeln!(
        out,
        "{HEADING}{}{HEADING:#} ({}{lesson})\n",
        inert_line(&problem.title),
        inert_line(&problem.id)
    )?;

    let statements =
        locale.pick(["statement.ko.md", "statement.md"], ["statement.md", "statement.ko.md"]);
    if let Some(statement) = statements.into_iter().find(|name| problem.folder.has(name)) {
        writeln!(out, "{}\n", inert(problem.folder.read(statement)?.trim()))?;
    }
    let (milliseconds, megabytes) = (problem.limits.time.as_millis(), problem.limits.memory_mb);
    writeln!(out, "solution{}", problem.signature)?;
    writeln!(
        out,
        "{}\n",
        tr!(
            locale,
            "제한: {milliseconds}ms, {megabytes}MB",
            "Limits: {milliseconds} ms, {megabytes} MB"
        )
    )?;

    let names = problem.signature.params.iter().map(|param| param.name.as_str());
    let mut table = Table::new(&names.chain(["result"]).collect::<Vec<_>>());
    for case in problem.samples().into_iter().take(EXAMPLES_SHOWN) {
        if let CaseData::Written(example) = &case.data {
            table.push(
                example
                    .input
                    .iter()
                    .chain([&*example.expected])
                    .map(|value| Cell::new(value.preview(VALUE_LIMIT))),
            );
        }
    }
    write!(out, "{HEADING}{}{HEADING:#}\n{table}", locale.pick("입출력 예", "Examples"))?;
    Ok(Ending::Passed)
}
