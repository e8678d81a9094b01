//! `judge list`.

use std::io::{self, Write};

use judge_bank::builtin::{self, Entry};
use judge_bank::words;
use judge_report::table::{Cell, Table};
use judge_report::{Locale, json, topics};

use super::cli::{Format, ListArgs, Options};
use super::failure::Result;
use super::{Ending, console};

pub fn run(filter: &ListArgs, options: &Options) -> Result<Ending> {
    let (wanted, locale) = (words(&filter.words.join(" ")), options.locale());
    let is_listed = |problem: &&Entry| {
        (filter.levels.is_empty() || filter.levels.contains(&problem.level))
            && filter.topics.iter().all(|topic| problem.topics.contains(topic))
            && (wanted.is_empty() || has_words(problem, &wanted))
    };
    let problems: Vec<&Entry> = builtin::ALL.iter().filter(is_listed).collect();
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

fn has_words(problem: &Entry, wanted: &[String]) -> bool {
    let topics = problem.topics.iter().flat_map(|topic| [*topic, topics::name(topic, Locale::Ko)]);
    let names: Vec<String> = [problem.id, problem.title]
        .into_iter()
        .chain(topics)
        .map(|name| words(name).concat())
        .chain([problem.lesson.to_string()])
        .collect();
    wanted.iter().all(|word| names.iter().any(|name| name.contains(word)))
}

/// The easiest first.
fn table(mut problems: Vec<&Entry>, locale: Locale) -> Table {
    problems.sort_by_key(|problem| (problem.level, problem.lesson));
    let mut table = Table::new(&locale.pick(
        ["ID", "번호", "레벨", "제목", "유형"],
        ["Id", "Lesson", "Level", "Title", "Topics"],
    ));
    for problem in problems {
        let topics: Vec<_> =
            problem.topics.iter().map(|topic| topics::name(topic, locale)).collect();
        let (lesson, level) = (problem.lesson.to_string(), problem.level.to_string());
        table.push([problem.id, &lesson, &level, problem.title, &topics.join(", ")].map(Cell::new));
    }
    table
}
