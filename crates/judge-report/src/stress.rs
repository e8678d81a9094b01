//! The text report of `judge stress`.

use std::io::{self, Write};

use judge_bank::case_block;
use judge_engine::stress::Search;
use judge_model::problem::Problem;

use super::escape::inert;
use super::{BAD, GOOD, explain, words};
use super::{Locale, tr};

pub fn write_text(
    out: &mut impl Write,
    search: &Search,
    problem: &Problem,
    locale: Locale,
) -> io::Result<()> {
    if let Some(refusal) = &search.refusal {
        return writeln!(out, "{:#}", explain::refusal(refusal, locale));
    }
    let Search { seed, tried, .. } = search;
    let Some(case) = &search.counterexample else {
        let finding = match search.is_exhaustive {
            true => tr!(
                locale,
                "가능한 입력 {tried}개가 모두 맞았습니다.",
                "All {tried} possible inputs gave the right answer."
            ),
            false if *tried == 1 => {
                tr!(locale, "입력 1개에서 반례를 찾지 못했습니다.", "No failure in 1 input.")
            }
            false => tr!(
                locale,
                "입력 {tried}개에서 반례를 찾지 못했습니다.",
                "No failure in {tried} inputs."
            ),
        };
        return writeln!(out, "{GOOD}{finding}{GOOD:#} (--seed {seed})");
    };

    let failure = words::failure(case, locale);
    let finding = tr!(
        locale,
        "{tried}번째 입력에서 반례를 찾았습니다: {failure}",
        "Found a failure at input {tried}: {failure}"
    );
    writeln!(out, "{BAD}{finding}{BAD:#} (--seed {seed})\n{}", explain::details(case, locale))?;

    let Some(own) = case.to_own() else { return Ok(()) };
    let block = case_block(&problem.signature, &own);
    // `run` takes the marked cases if there are any, and otherwise all.
    let has_marks = problem.cases.iter().any(|case| case.is_sample);
    let mark = if has_marks { "sample = true\n" } else { "" };
    // The escapes that make text inert are TOML's too.
    write!(out, "\n{}{mark}", inert(&block))
}
