//! The text report of `judge stress` where its inputs may be invalid. It blames neither program.

use std::io::{self, Write};

use judge_engine::stress::{Doubt, Search};
use judge_model::Verdict;
use judge_model::report::CaseReport;

use super::escape::inert_line;
use super::{HEADING, Locale, ROW_MARK, tr};

const VALUE_LIMIT: usize = 200;

/// `names` are the solution's and the reference's.
pub fn write_text(
    out: &mut impl Write,
    search: &Search,
    doubt: Doubt,
    names: [&str; 2],
    locale: Locale,
) -> io::Result<()> {
    let Search { seed, tried, .. } = search;
    let finding = match search.counterexample {
        Some(_) => tr!(
            locale,
            "이 입력에서 두 풀이의 결과가 다릅니다. 다만 문제의 조건에 맞지 않는 입력일 수 있습니다.",
            "The two disagree on this input, which may break the statement's rules."
        ),
        None if *tried == 1 => {
            tr!(locale, "입력 1개에서 두 풀이의 결과가 같습니다.", "The two agree on 1 input.")
        }
        None => tr!(
            locale,
            "입력 {tried}개에서 두 풀이의 결과가 같습니다.",
            "The two agree on {tried} inputs."
        ),
    };
    writeln!(out, "{HEADING}{finding}{HEADING:#} (--seed {seed})")?;
    if let Some(case) = &search.counterexample {
        let input: Vec<_> = (case.input.iter())
            .map(|(name, value)| format!("{name} = {}", value.preview(VALUE_LIMIT)))
            .collect();
        for (label, text) in [
            (locale.pick("입력값", "Input"), input.join(", ")),
            (names[0], result(case, locale)),
            (names[1], case.expected.preview(VALUE_LIMIT)),
        ] {
            writeln!(out, "{}{ROW_MARK}{}", inert_line(label), inert_line(&text))?;
        }
    }
    writeln!(out, "\n{}", advice(doubt, locale))
}

fn result(case: &CaseReport, locale: Locale) -> String {
    match (&case.actual, case.verdict) {
        (Some(actual), _) => actual.preview(VALUE_LIMIT),
        (None, Verdict::TimeLimit) => {
            tr!(locale, "(제한 시간 안에 값을 내지 않음)", "(no value within the time)")
        }
        (None, _) => tr!(locale, "(값을 내지 않고 끝남)", "(ended without a value)"),
    }
}

/// Why the inputs may be invalid, and how to get valid ones.
pub fn advice(doubt: Doubt, locale: Locale) -> String {
    match doubt {
        Doubt::OpenBounds => tr!(
            locale,
            "범위를 추측해서 만든 입력이라 유효하지 않을 수 있습니다.\n\
             유효한 입력으로 확인하려면 problem.toml이나 --range로 범위를 모두 정하거나, --generator FILE로 입력을 만드세요.",
            "The inputs may be invalid, as bounds had to be guessed.\n\
             For valid ones, give every bound in problem.toml or with --range, or make the inputs with --generator FILE."
        ),
        Doubt::Unconfirmed => tr!(
            locale,
            "제안된 범위를 아직 확인하지 않아 입력이 유효하지 않을 수 있습니다.\n\
             problem.toml의 범위를 읽어 보고 bounds_confirmed = true로 바꾸거나, --generator FILE로 입력을 만드세요.",
            "The inputs may be invalid, as the proposed bounds are not confirmed.\n\
             Read them in problem.toml and set bounds_confirmed = true, or make the inputs with --generator FILE."
        ),
        Doubt::MoreRules => tr!(
            locale,
            "범위로 나타내지 못한 조건이 있어 입력이 유효하지 않을 수 있습니다.\n\
             --generator FILE로 입력을 만들거나, 범위만으로 충분하다면 problem.toml에서 bounds_suffice = true로 바꾸세요.",
            "The inputs may be invalid, as the problem has rules beyond its bounds.\n\
             Make the inputs with --generator FILE, or set bounds_suffice = true in problem.toml if the bounds say it all."
        ),
    }
}
