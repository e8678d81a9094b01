//! `judge list`.

use std::io::{self, Write};

use judge_bank::builtin::Entry;
use judge_history::{Access, History};
use judge_report::search::Search;
use judge_report::table::{Cell, Table};
use judge_report::{Locale, json, topics};

use super::cli::{Format, ListArgs, Options};
use super::failure::Result;
use super::{Ending, console};

pub fn run(filter: &ListArgs, options: &Options) -> Result<Ending> {
    let ListArgs { words, levels, topics, unsolved } = filter;
    let mut problems = Search { text: &words.join(" "), levels, topics }.problems();
    if *unsolved {
        let progress = History::open(Access::Read)?.progress()?;
        problems.retain(|problem| !progress.has_solved(problem));
    }
    let locale = options.locale();
    if options.format == Format::Json {
        json::write_list(io::stdout(), &problems)?;
    } else if problems.is_empty() {
        console::note(
            locale.pick("조건에 맞는 문제가 없습니다", "no built-in problem matches"),
            locale,
        );
    } else {
        anstream::stdout().write_all(table(problems, locale).to_string().as_bytes())?;
    }
    Ok(Ending::Passed)
}

/// The easiest first.
fn table(mut problems: Vec<&Entry>, locale: Locale) -> Table {
    problems.sort_by_key(|problem| (problem.level, problem.lesson));
    let mut table = Table::new(&locale.pick(
        ["ID", "번호", "레벨", "제목", "유형"],
        ["Id", "Lesson", "Level", "Title", "Topics"],
    ));
    for problem in problems {
        let (lesson, level) = (problem.lesson.to_string(), problem.level.to_string());
        let topics = topics::list(problem.topics, locale);
        table.push([problem.id, &lesson, &level, problem.title, &topics].map(Cell::new));
    }
    table
}
