//! `judge exam`, and what the other commands hold back during one.

use std::io::{self, Write};

use clap::{Args, value_parser};
use judge_history::exam::{Exam, Paper, Sitting};
use judge_history::{Access, History, now};
use judge_model::Worded;
use judge_model::problem::Problem;
use judge_report::recorder::exam_with;
use judge_report::{HEADING, Locale, exam, json, tr, transcript};

use super::cli::{Format, Options, level_parser, topic_parser};
use super::failure::{Result, fail};
use super::{Ending, console};

#[derive(Args)]
pub struct ExamArgs {
    #[command(flatten)]
    wishes: Option<Wishes>,
    /// Hand in the running exam now, and review it
    #[arg(long, conflicts_with_all = ["Wishes", "review"])]
    end: bool,
    /// Review the latest exam that has ended
    #[arg(long, conflicts_with = "Wishes")]
    review: bool,
}

/// Any of these starts an exam.
#[derive(Args, Default)]
struct Wishes {
    /// Spread the problems over these levels; repeatable [default: 1,2,3]
    #[arg(long = "level", value_name = "N", value_delimiter = ',', value_parser = level_parser())]
    levels: Vec<u8>,
    /// Only problems with one of these topics; repeatable
    #[arg(long = "topic", value_name = "T", value_delimiter = ',', value_parser = topic_parser())]
    topics: Vec<&'static str>,
    /// How many problems [default: 4]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=i64::from(Paper::MOST_PROBLEMS)))]
    count: Option<u32>,
    /// How long it lasts [default: 120]
    #[arg(long, value_name = "M", value_parser = value_parser!(u32).range(1..=i64::from(Paper::MOST_MINUTES)))]
    minutes: Option<u32>,
    /// Make one of the problems an SQL query
    #[arg(long)]
    sql: bool,
    /// Draw the same problems as another learner with the same history [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

pub fn run(ExamArgs { wishes, end, review }: ExamArgs, options: &Options) -> Result<Ending> {
    let (history, now) = (History::open(Access::Write)?, now());
    let exams = history.exams(2)?;
    let is_running = |exam: &Exam| exam.time_left(now).is_some();
    let exam = if end {
        let Some(exam) = history.hand_in(now)? else {
            fail!(
                "진행 중인 모의고사가 없습니다. 지난 시험은 `judge exam --review`로 볼 수 있습니다",
                "no exam is running; `judge exam --review` shows the latest"
            );
        };
        exam
    } else if review {
        let Some(exam) = exams.into_iter().find(|exam| !is_running(exam)) else {
            fail!(
                "끝난 모의고사가 없습니다. `judge exam`으로 시작하고 `judge exam --end`로 끝내세요",
                "no exam has ended; `judge exam` starts one, and `judge exam --end` ends it"
            );
        };
        exam
    } else {
        match exams.into_iter().next().filter(|latest| wishes.is_none() && !latest.is_reviewed) {
            Some(latest) => latest,
            None => start(&history, wishes.unwrap_or_default())?,
        }
    };

    let (sitting, locale) = (history.sitting(exam)?, options.locale());
    match options.format {
        Format::Json => json::write_exam(io::stdout(), &sitting, judge_history::now())?,
        _ if is_running(&sitting.exam) => write_status(&sitting, locale)?,
        _ => write_review(&history, &sitting, locale)?,
    }
    if !is_running(&sitting.exam) {
        history.mark_reviewed(&sitting.exam)?;
    }
    Ok(Ending::Passed)
}

fn start(history: &History, wishes: Wishes) -> Result<Exam> {
    let Wishes { levels, topics, count, minutes, sql: has_sql, seed } = wishes;
    let levels = if levels.is_empty() { Paper::LEVELS.into() } else { levels };
    let paper = Paper { levels, topics, count: count.unwrap_or(Paper::COUNT), has_sql };
    let problems = history.draw(&paper, seed)?.map_err(|lack| lack.message())?;
    history.start_exam(&problems, minutes.unwrap_or(Paper::MINUTES), now())?.or_else(|_| {
        fail!(
            "이미 모의고사가 진행 중입니다. `judge exam`으로 확인하고 `judge exam --end`로 끝내세요",
            "an exam is running already; `judge exam` shows it, and `judge exam --end` ends it"
        )
    })
}

fn write_status(sitting: &Sitting, locale: Locale) -> io::Result<()> {
    let (id, left) = (sitting.exam.id, exam::clock(sitting.exam.deadline - now()));
    let heading = tr!(locale, "모의고사 {id}: 남은 시간 {left}", "Exam {id}: {left} left");
    let table = exam::table(sitting, false, locale);
    write!(anstream::stdout(), "{HEADING}{heading}{HEADING:#}\n{table}")?;
    let steps = locale.pick(
        "문제마다 `judge show`, `judge new`, `judge submit`을 쓰거나 `judge serve`에서 푸세요. 다 풀었으면 `judge exam --end`",
        "use `judge show`, `judge new` and `judge submit` on each, or `judge serve`; `judge exam --end` hands it in",
    );
    console::note(steps, locale);
    Ok(())
}

fn write_review(history: &History, sitting: &Sitting, locale: Locale) -> Result<()> {
    let (id, taken) = (sitting.exam.id, exam::clock(sitting.exam.time_taken()));
    let heading = tr!(
        locale,
        "모의고사 {id} 결과 (걸린 시간 {taken})",
        "Review of exam {id}, which took {taken}"
    );
    let (table, total) = (exam::table(sitting, true, locale), exam::total(sitting, locale));
    let mut out = anstream::stdout();
    writeln!(out, "{HEADING}{heading}{HEADING:#}\n{table}{HEADING}{total}{HEADING:#}")?;
    for (number, answer) in sitting.to_study() {
        writeln!(out, "\n{HEADING}== {number}. {} =={HEADING:#}", answer.problem.title)?;
        if let Some(hint) = exam::hint(answer.problem, locale) {
            writeln!(out, "{}: {hint}", locale.pick("힌트", "Hint"))?;
        }
        if let Some(transcript) = history.transcript_of(answer)? {
            transcript::write_text(&mut out, &transcript, locale)?;
        }
    }
    Ok(())
}

/// For a command whose whole job is to help.
pub fn refuse_help(problem: &Problem) -> Result<()> {
    if exam_with(problem).is_some() {
        let cause = exam::held_back();
        fail!(
            "{cause}\n시험을 지금 끝내려면 `judge exam --end`를 쓰세요",
            "{cause}\n`judge exam --end` ends it now",
            cause
        );
    }
    Ok(())
}
