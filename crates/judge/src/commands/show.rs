//! `judge show` and `judge hint`.

use std::io::Write;

use judge_model::problem::{BoundsStatus, Problem};
use judge_report::escape::{inert, inert_line};
use judge_report::{HEADING, constraints, examples, lesson};
use judge_report::{Locale, tr};

use super::cli::Options;
use super::failure::{Result, fail};
use super::{Ending, console, exam};

pub fn statement(problem: &Problem, locale: Locale) -> Result<Ending> {
    let mut out = anstream::stdout();
    let lesson = problem.lesson.map(|lesson| format!(", {lesson}")).unwrap_or_default();
    let level = problem.level.map(|level| format!(", Lv. {level}")).unwrap_or_default();
    writeln!(
        out,
        "{HEADING}{}{HEADING:#} ({}{lesson}{level})\n",
        inert_line(&problem.title),
        inert_line(&problem.id)
    )?;

    if let Some(statement) = lesson::statement(problem, locale)? {
        writeln!(out, "{}\n", inert(&statement.text))?;
    }
    let constraints = constraints::lines(&problem.signature, locale);
    if !constraints.is_empty() {
        let heading = locale.pick("제한 사항", "Constraints");
        writeln!(out, "{HEADING}{heading}{HEADING:#}\n{}\n", inert(&constraints.join("\n")))?;
    }
    let task = examples::task(&problem.signature, locale);
    writeln!(out, "{task}\n{}\n", lesson::limits(problem, locale))?;
    let heading = locale.pick("입출력 예", "Examples");
    write!(out, "{HEADING}{heading}{HEADING:#}\n{}", examples::of(problem, locale))?;
    if let Some(address) = problem.lesson.map(lesson::address) {
        writeln!(out, "\n{}: {address}", locale.pick("원문", "Lesson"))?;
    }
    if problem.bounds_status == BoundsStatus::Proposed {
        let note = locale.pick(
            "제안된 범위는 아직 쓰이지 않습니다. problem.toml에서 읽어 보고 bounds_confirmed = true로 바꾸세요",
            "the proposed bounds are not in use yet; read them in problem.toml and set bounds_confirmed = true",
        );
        console::note(note, locale);
    }
    Ok(Ending::Passed)
}

pub fn hint(problem: &Problem, locale: Locale) -> Result<Ending> {
    exam::refuse_help(problem)?;
    let hint = lesson::statement(problem, locale)?.and_then(|statement| statement.hint);
    let Some(hint) = hint else {
        fail!(
            "`{id}` 문제에는 힌트가 없습니다. statement.ko.md의 `## 힌트` 아래에 적어 두세요",
            "`{id}` has no hint; a statement.md gives one under `## Hint`",
            id = problem.id
        );
    };
    writeln!(anstream::stdout(), "{}", inert(&hint))?;
    Ok(Ending::Passed)
}

pub fn solution(problem: &Problem, options: &Options) -> Result<Ending> {
    exam::refuse_help(problem)?;
    let locale = options.locale();
    let Some((language, text)) = lesson::worked_solution(problem, options.language)? else {
        fail!(
            "`{id}` 문제에는 보여 줄 풀이가 없습니다. 맞는 풀이를 solutions/passed 폴더에 넣어 두세요",
            "`{id}` has no solution under solutions/passed; put a right one there",
            id = problem.id
        );
    };
    let (wanted, language) = (options.language.map(|it| it.name), language.name);
    if let Some(wanted) = wanted.filter(|wanted| *wanted != language) {
        console::note(
            &tr!(
                locale,
                "{wanted} 풀이가 없어 {language} 풀이를 보여 줍니다",
                "there is no {wanted} solution; this one is in {language}"
            ),
            locale,
        );
    }
    write!(anstream::stdout(), "{}", inert(&text))?;
    Ok(Ending::Passed)
}
