//! `judge history` and `judge next`.

use std::io::{self, Write};
use std::path::PathBuf;

use clap::{Args, value_parser};
use judge_bank::builtin;
use judge_history::{Access, History, Selection, next, now};
use judge_report::escape::{inert, inert_line};
use judge_report::{HEADING, exam, history, json, tr, transcript};

use super::cli::{Format, Options};
use super::failure::{Result, fail};
use super::{Ending, console, named_problem};

const ROWS_OF_TEXT: u32 = 20;

#[derive(Args)]
pub struct HistoryArgs {
    /// Only this problem's submissions
    #[arg(value_name = "PROBLEM")]
    name: Option<PathBuf>,
    /// Only the latest N [default: 20; in JSON, all]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    limit: Option<u32>,
    /// Show the submission of this number: why it failed, and its source
    #[arg(long, value_name = "NUMBER", conflicts_with_all = ["name", "limit"])]
    show: Option<i64>,
}

pub fn run(args: &HistoryArgs, options: &Options) -> Result<Ending> {
    let (history, locale) = (History::open(Access::Read)?, options.locale());
    if let Some(id) = args.show {
        return show(&history, id, options);
    }
    let problem =
        args.name.as_deref().or(options.problem.as_deref()).map(named_problem).transpose()?;
    let selection = problem.as_deref().map_or(Selection::default(), Selection::of);
    if options.format == Format::Json {
        json::write_history(
            io::stdout(),
            &history.submissions(Selection { most: args.limit, ..selection })?,
        )?;
        return Ok(Ending::Passed);
    }
    let most = args.limit.unwrap_or(ROWS_OF_TEXT);
    let mut submissions =
        history.submissions(Selection { most: Some(most.saturating_add(1)), ..selection })?;
    let has_more = submissions.len() > most as usize;
    submissions.truncate(most as usize);
    if submissions.is_empty() {
        let note = locale.pick(
            "아직 제출 기록이 없습니다. `judge submit`으로 채점하면 여기에 남습니다",
            "nothing is recorded yet; `judge submit` records what it judges",
        );
        console::note(note, locale);
        return Ok(Ending::Passed);
    }

    write!(anstream::stdout(), "{}", history::table(&submissions, problem.as_deref(), locale))?;
    if has_more {
        let note = tr!(
            locale,
            "최근 {most}개만 보였습니다. 더 보려면 --limit을 쓰세요",
            "these are the latest {most}; --limit shows more"
        );
        console::note(&note, locale);
    }
    Ok(Ending::Passed)
}

fn show(history: &History, id: i64, options: &Options) -> Result<Ending> {
    let locale = options.locale();
    let Some((past, details)) = history.submission(id)? else {
        fail!(
            "{id}번 제출이 없습니다. 번호는 `judge history`에서 볼 수 있습니다",
            "there is no submission {id}; `judge history` lists their numbers"
        );
    };
    if details.is_held_back {
        console::note(&locale.say(&exam::held_back()), locale);
    }
    if options.format == Format::Json {
        json::write_past_submission(io::stdout(), &past, &details, locale)?;
        return Ok(Ending::Passed);
    }
    let mut out = anstream::stdout();
    write!(out, "{}", history::table(&[past], None, locale))?;
    transcript::write_text(&mut out, &details.transcript, locale)?;
    let (name, source) = (inert_line(&details.file_name), inert(details.source.trim_end()));
    writeln!(out, "\n{HEADING}{name}{HEADING:#}\n{source}")?;
    Ok(Ending::Passed)
}

pub fn next(options: &Options) -> Result<Ending> {
    let picks = next::picks(&History::open(Access::Read)?.progress()?, now());
    let (locale, mut out) = (options.locale(), anstream::stdout());
    if options.format == Format::Json {
        json::write_picks(out, &picks, locale)?;
        return Ok(Ending::Passed);
    }
    for pick @ next::Pick { problem, reason } in &picks {
        let (_, kind) = history::reason_names(*reason, locale);
        let builtin::Entry { id, title, lesson, level, .. } = problem;
        let why = history::reason(pick, locale);
        writeln!(
            out,
            "{HEADING}{kind}: {title}{HEADING:#} ({id}, {lesson}, Lv. {level})\n{why}\n"
        )?;
    }
    let note = match picks.first().map(|pick| pick.problem.id) {
        Some(id) => tr!(locale, "다음 단계: judge show {id}", "next: judge show {id}"),
        None => {
            tr!(locale, "내장 문제를 모두 풀었습니다", "you have solved every built-in problem")
        }
    };
    console::note(&note, locale);
    Ok(Ending::Passed)
}
