//! What there is to read of a problem: its statement, its limits and a worked solution.

use judge_bank::{Error, Folder, STATEMENTS, Statement};
use judge_model::problem::{Group, Problem, RIGHT_SOLUTIONS};
use judge_run::Language;

use crate::{Locale, tr, words};

/// The problem on the site.
pub fn address(lesson: u32) -> String {
    format!("https://school.programmers.co.kr/learn/courses/30/lessons/{lesson}")
}

/// In the other language, if it has none in this one.
pub fn statement(problem: &Problem, locale: Locale) -> Result<Option<Statement>, Error> {
    let [english, korean] = STATEMENTS;
    Folder::of(problem).statement(&locale.pick([korean, english], [english, korean]))
}

/// In the language that is `wanted`; failing that in Python, which every built-in function has.
pub fn worked_solution(
    problem: &Problem,
    wanted: Option<&Language>,
) -> Result<Option<(&'static Language, String)>, Error> {
    let folder = Folder::of(problem);
    let right = folder.solutions().into_iter().filter(|name| name.starts_with(RIGHT_SOLUTIONS));
    let right = right.filter_map(|name| Some((Language::of_file(name.as_ref())?, name)));
    let wanted = wanted.map(|language| language.name);
    let best = right.min_by_key(|(it, _)| (Some(it.name) != wanted, it.name != "python"));
    best.map(|(language, name)| Ok((language, folder.read(&name)?))).transpose()
}

/// A group's time is named where it is not the problem's.
pub fn limits(problem: &Problem, locale: Locale) -> String {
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
