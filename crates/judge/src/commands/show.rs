//! `judge show`.

use std::io::Write;

use anyhow::Result;
use judge_bank::Folder;
use judge_model::problem::{CaseData, Group, Problem};

use super::Ending;
use crate::report::escape::{inert, inert_line};
use crate::report::table::{Cell, Table};
use crate::report::{HEADING, words};
use crate::report::{Locale, tr};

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

    let folder = Folder::of(problem);
    let statements =
        locale.pick(["statement.ko.md", "statement.md"], ["statement.md", "statement.ko.md"]);
    if let Some(statement) = statements.into_iter().find(|name| folder.has(name)) {
        writeln!(out, "{}\n", inert(folder.read(statement)?.trim()))?;
    }
    writeln!(out, "solution{}\n{}\n", problem.signature, limits(problem, locale))?;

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

/// A group's time is named where it is not the problem's.
fn limits(problem: &Problem, locale: Locale) -> String {
    let (milliseconds, megabytes) = (problem.limits.time.as_millis(), problem.limits.memory_mb);
    let mut text = tr!(
        locale,
        "제한: {milliseconds}ms, {megabytes}MB",
        "Limits: {milliseconds} ms, {megabytes} MB"
    );
    for group in Group::ALL {
        let case = problem.cases.iter().find(|case| case.group == group);
        if let Some(case) = case.filter(|case| case.limits.time != problem.limits.time) {
            let (group, time) = (words::group(group, locale), case.limits.time.as_millis());
            text += &tr!(locale, " ({group} 테스트: {time}ms)", " ({group} tests: {time} ms)");
        }
    }
    text
}
