//! Past submissions and what to solve next, in words.

use std::collections::HashMap;

use chrono::Local;
use judge_bank::builtin;
use judge_history::next::{Pick, Reason};
use judge_history::{Submission, Time, revision};
use judge_model::Verdict;
use judge_model::problem::Problem;

use crate::table::{Cell, Table};
use crate::{BAD, GOOD, Locale, topics, tr, words};

/// On the user's own clock, to the minute.
pub fn time(at: Time) -> String {
    at.with_timezone(&Local).format("%Y-%m-%d %H:%M").to_string()
}

pub fn changed_cases(locale: Locale) -> &'static str {
    locale.pick("그 뒤로 케이스가 바뀜", "its cases have changed since")
}

pub fn verdict_cell(verdict: Verdict, locale: Locale) -> Cell {
    let style = if verdict == Verdict::Passed { GOOD } else { BAD };
    Cell::styled(words::verdict(verdict, locale), style)
}

/// Whether each one's cases have changed since. Of a problem that is not built in, that is known
/// only if it is `named`, as the one that they are all to.
pub fn outdated(submissions: &[Submission], named: Option<&Problem>) -> Vec<bool> {
    let (named, mut built_in) = (named.map(revision), HashMap::new());
    let is_outdated = |past: &Submission| {
        let of_bank = || Some(revision(&builtin::load(builtin::by_id(&past.problem)?).ok()?));
        let today = match (&named, past.is_built_in) {
            (None, true) => built_in.entry(past.problem.clone()).or_insert_with(of_bank).as_ref(),
            _ => named.as_ref(),
        };
        today.is_some_and(|today| *today != past.revision)
    };
    submissions.iter().map(is_outdated).collect()
}

pub fn table(submissions: &[Submission], named: Option<&Problem>, locale: Locale) -> Table {
    let mut table = Table::new(&locale.pick(
        ["번호", "시각", "문제", "제목", "언어", "결과", "점수", ""],
        ["No.", "When", "Problem", "Title", "Language", "Verdict", "Score", ""],
    ));
    for (submission, is_outdated) in submissions.iter().zip(outdated(submissions, named)) {
        table.push([
            Cell::number(submission.id.to_string()),
            Cell::new(time(submission.at)),
            Cell::new(&submission.problem),
            Cell::new(&submission.title),
            Cell::new(&submission.language),
            verdict_cell(submission.verdict, locale),
            Cell::number(format!("{:.1}", submission.score)),
            Cell::new(if is_outdated { changed_cases(locale) } else { "" }),
        ]);
    }
    table
}

/// The kind of reason: its name in JSON, and its heading.
pub fn reason_names(reason: Reason, locale: Locale) -> (&'static str, &'static str) {
    match reason {
        Reason::FailedEarlier { .. } => ("failed_earlier", locale.pick("다시 도전", "Try again")),
        Reason::WeakTopic { .. } => ("weak_topic", locale.pick("약한 유형", "A weak topic")),
        Reason::SameLevel { solved: 0 } => ("same_level", locale.pick("시작하기", "To begin with")),
        Reason::SameLevel { .. } => ("same_level", locale.pick("레벨 다지기", "At your level")),
        Reason::NextLevel { .. } => ("next_level", locale.pick("다음 레벨", "The next level")),
    }
}

pub fn reason(&Pick { problem, reason }: &Pick, locale: Locale) -> String {
    let ladder = if problem.is_sql() { "SQL " } else { "" };
    let level = format!("{ladder}Lv. {}", problem.level);
    match reason {
        Reason::FailedEarlier { days: ..=1, best_score } => tr!(
            locale,
            "아직 통과하지 못했습니다. 최고 점수는 {best_score:.1}점입니다.",
            "You have not passed it yet. Your best score is {best_score:.1}."
        ),
        Reason::FailedEarlier { days, best_score } => tr!(
            locale,
            "{days}일 전에 틀린 뒤로 풀지 않았습니다. 최고 점수는 {best_score:.1}점입니다.",
            "You failed it {days} days ago, with a best score of {best_score:.1}."
        ),
        Reason::WeakTopic { topic, tally } => {
            let (topic, tried, stumbled) =
                (topics::name(topic, locale), tally.tried, tally.stumbled);
            tr!(
                locale,
                "{topic} 문제 {tried}개 중 {stumbled}개를 첫 제출에서 틀렸습니다.",
                "Your first submission failed in {stumbled} of {tried} {topic} problems."
            )
        }
        Reason::SameLevel { solved: 0 } => tr!(
            locale,
            "{level} 문제는 아직 푼 적이 없습니다. 여기서 시작해 보세요.",
            "You have solved nothing at {level} yet. This is a place to start."
        ),
        Reason::SameLevel { solved } => tr!(
            locale,
            "지금까지 {level} 문제를 {solved}개 풀었습니다. 하나 더 풀어 보세요.",
            "You have solved {solved} at {level}. Here is one more."
        ),
        Reason::NextLevel { from, solved } => tr!(
            locale,
            "{ladder}Lv. {from} 문제를 {solved}개 풀었으니 {level}에 도전해 보세요.",
            "You have solved {solved} at {ladder}Lv. {from}, so go on to {level}."
        ),
    }
}
