//! A mock exam in words.

use chrono::TimeDelta;
use judge_bank::builtin::{self, Entry};
use judge_history::exam::{Answer, Exam, Sitting};
use judge_model::{Message, message};

use crate::history::verdict_cell;
use crate::table::{Cell, Table};
use crate::{Locale, lesson, topics, tr};

/// `1:05:09`.
pub fn clock(time: TimeDelta) -> String {
    let seconds = time.num_seconds().max(0);
    format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60)
}

pub fn held_back() -> Message {
    message!(
        "모의고사 중인 문제입니다. 힌트와 풀이, 틀린 이유는 시험이 끝난 뒤에 볼 수 있습니다",
        "This problem is in your exam: hints, solutions and findings wait until it ends"
    )
}

pub fn total(sitting: &Sitting, locale: Locale) -> String {
    let (solved, count, score) = (sitting.solved(), sitting.answers.len(), sitting.score());
    let most = 100 * count;
    tr!(
        locale,
        "{count}문제 중 {solved}문제 해결, {score:.1} / {most}점",
        "{solved} of {count} solved, {score:.1} / {most} points"
    )
}

/// How far into the exam its best submission came.
pub fn answered_after(answer: &Answer, exam: &Exam) -> String {
    answer.best.as_ref().map(|best| clock(best.at - exam.started_at)).unwrap_or_default()
}

pub fn table(Sitting { exam, answers }: &Sitting, is_review: bool, locale: Locale) -> Table {
    let headings = locale.pick(
        ["", "문제", "레벨", "제목", "제출", "결과", "점수", "경과 시간", "유형"],
        ["", "Problem", "Level", "Title", "Tries", "Verdict", "Score", "After", "Topics"],
    );
    let width = headings.len() - usize::from(!is_review);
    let mut table = Table::new(&headings[..width]);
    for (number, answer @ Answer { problem, attempts, best, .. }) in (1..).zip(answers) {
        let cells = [
            Cell::number(format!("{number}")),
            Cell::new(problem.id),
            Cell::new(problem.level.to_string()),
            Cell::new(problem.title),
            Cell::number(attempts.to_string()),
            best.as_ref().map_or(Cell::new("-"), |best| verdict_cell(best.verdict, locale)),
            Cell::number(best.as_ref().map(|it| format!("{:.1}", it.score)).unwrap_or_default()),
            Cell::new(answered_after(answer, exam)),
            Cell::new(topics::list(answer.topics(), locale)),
        ];
        table.push(cells.into_iter().take(width));
    }
    table
}

pub fn hint(problem: &Entry, locale: Locale) -> Option<String> {
    lesson::statement(&builtin::load(problem).ok()?, locale).ok()??.hint
}
