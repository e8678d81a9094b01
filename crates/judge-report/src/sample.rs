//! One case, in the shape of the site's 코드 실행.

use std::io::{self, Write};

use judge_model::Verdict;
use judge_model::problem::Table;
use judge_model::report::CaseReport;
use judge_model::value::Excerpt;

use super::escape::{clip_lines, inert};
use super::{BAD, DOUBTFUL, GOOD, Locale, ROW_MARK, caveats, rows, tr, words};

const VALUE_LIMIT: usize = Excerpt::SIZE;
const PRINTED_LINES: usize = 200;

pub fn write(
    out: &mut impl Write,
    name: &str,
    case: &CaseReport,
    locale: Locale,
) -> io::Result<()> {
    writeln!(out, "{name}")?;
    if let Some(query) = &case.query {
        writeln!(out, "{}", rows::values(case, query, Table::MOST_ROWS, locale))?;
    }
    let mut row = |label: &str, text: &str| writeln!(out, "{label}{ROW_MARK}{text}");
    if case.query.is_none() {
        let input: Vec<_> = case.given().map(|value| value.preview(VALUE_LIMIT)).collect();
        row(locale.pick("입력값", "Input"), &inert(&input.join(", ")))?;
        if case.has_expected() {
            row(locale.pick("기댓값", "Expected"), &inert(&case.expected.preview(VALUE_LIMIT)))?;
        }
    }
    row(locale.pick("실행 결과", "Result"), &result(case, locale))?;
    if let Some(caveat) = &case.caveat {
        let caveat = caveats::describe(caveat, locale);
        row(locale.pick("참고", "Note"), &format!("{DOUBTFUL}{caveat}{DOUBTFUL:#}"))?;
    }
    let printed = [&case.stdout, &case.stderr].map(|text| clip_lines(text, PRINTED_LINES)).concat();
    if printed.is_empty() {
        Ok(())
    } else {
        row(locale.pick("출력", "Output"), &printed.join("\n"))
    }
}

fn result(case: &CaseReport, locale: Locale) -> String {
    let compact = |value: &Excerpt| inert(&value.compact_preview(VALUE_LIMIT));
    let (style, result) = match (case.verdict, &case.actual) {
        (_, Some(_)) if !case.is_judged() && case.query.is_some() => {
            return tr!(locale, "위와 같습니다.", "As above.");
        }
        (_, Some(actual)) if !case.is_judged() => return inert(&actual.preview(VALUE_LIMIT)),
        (_, None) if !case.is_judged() => return words::failure(case, locale),
        (Verdict::Passed, _) => (GOOD, tr!(locale, "테스트를 통과하였습니다.", "The test passed.")),
        (_, Some(_)) if case.query.is_some() => (
            BAD,
            tr!(locale, "결괏값이 기댓값과 다릅니다.", "The result differs from the expected one."),
        ),
        (_, Some(actual)) => {
            let [actual, expected] = [actual, &case.expected].map(compact);
            let differs = tr!(
                locale,
                "실행한 결괏값 {actual}이 기댓값 {expected}과 다릅니다.",
                "The result {actual} differs from the expected {expected}."
            );
            (BAD, differs)
        }
        (_, None) => (BAD, words::failure(case, locale)),
    };
    format!("{style}{result}{style:#}")
}

pub fn tally(cases: &[CaseReport], locale: Locale) -> String {
    let total = cases.iter().filter(|case| case.is_judged()).count();
    let passed = total - cases.iter().filter(|case| case.has_failed()).count();
    let judged = tr!(locale, "{total}개 중 {passed}개 성공", "{passed} of {total} passed");
    let others = cases.len() - total;
    let unjudged = tr!(locale, "{others}개는 채점하지 않음", "{others} not judged");
    match (total, others) {
        (_, 0) => judged,
        (0, _) => unjudged,
        _ => format!("{judged}, {unjudged}"),
    }
}
