//! The saved cases, below the text report of `run` or `submit`.

use std::io::{self, Write};
use std::path::Path;

use judge_engine::Scope;
use judge_model::report::CaseReport;

use super::escape::inert_line;
use super::{BAD, DOUBTFUL, GOOD, HEADING, Locale, ROW_MARK, caveats, explain, sample, tr, words};

pub fn write_text(
    out: &mut impl Write,
    file: &Path,
    cases: &[CaseReport],
    scope: Scope,
    locale: Locale,
) -> io::Result<()> {
    if cases.is_empty() {
        return Ok(());
    }
    let file = inert_line(&file.to_string_lossy());
    let heading = tr!(
        locale,
        "저장한 케이스 ({file}, 점수에는 들어가지 않음)",
        "Saved cases ({file}; no part of the score)"
    );
    writeln!(out, "\n{HEADING}{heading}{HEADING:#}")?;
    for case in cases {
        match scope {
            Scope::Samples => sample::write(out, &name(case, locale), case, locale)?,
            _ => writeln!(out, "{}{ROW_MARK}{}", name(case, locale), outcome(case, locale))?,
        }
    }
    writeln!(out, "{HEADING}{}{HEADING:#}", sample::tally(cases, locale))?;

    let Some(failure) = cases.iter().find(|case| case.has_failed()) else { return Ok(()) };
    let explanation = match scope {
        Scope::Samples => explain::brief_case(&name(failure, locale), failure, locale),
        _ => Some(self::explanation(failure, locale)),
    };
    explanation.map_or(Ok(()), |explanation| writeln!(out, "\n{explanation:#}"))
}

pub fn name(CaseReport { number, .. }: &CaseReport, locale: Locale) -> String {
    tr!(locale, "저장한 케이스 {number}", "Saved case {number}")
}

pub fn explanation(case: &CaseReport, locale: Locale) -> explain::Explanation {
    explain::named_case(&name(case, locale), case, locale)
}

fn outcome(case: &CaseReport, locale: Locale) -> String {
    let verdict = if case.has_failed() {
        let (word, failure) = (locale.pick("실패", "Failed"), words::failure(case, locale));
        Some(format!("{BAD}{word} ({failure}){BAD:#}"))
    } else {
        case.is_judged().then(|| format!("{GOOD}{}{GOOD:#}", locale.pick("통과", "Passed")))
    };
    let caveat = (case.caveat.iter())
        .map(|caveat| format!("{DOUBTFUL}{}{DOUBTFUL:#}", caveats::describe(caveat, locale)));
    verdict.into_iter().chain(caveat).collect::<Vec<_>>().join(" ")
}
