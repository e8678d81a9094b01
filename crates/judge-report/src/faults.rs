//! A problem's faults in words.

use judge_engine::check::{Fault, FaultKind, Standard};
use judge_model::message;

use super::escape::{inert, inert_line};
use super::explain::{self, Explanation};
use super::{Locale, errors, tr, words};

/// The heading starts with the file and the line.
pub fn describe(Fault { file, line, kind }: &Fault, locale: Locale) -> Explanation {
    let (cause, body) = cause(kind, locale);
    let line = line.map(|line| format!(":{line}")).unwrap_or_default();
    let heading = match kind {
        // It names its own place.
        FaultKind::Broken(judge_engine::Error::Bank(_)) => cause,
        _ => format!("{}{line}: {cause}", file.display()),
    };
    Explanation { heading: inert_line(&heading), body }
}

fn cause(kind: &FaultKind, locale: Locale) -> (String, String) {
    let alone = |cause: String| (cause, String::new());
    match kind {
        FaultKind::Broken(error) => {
            let text = errors::describe(error, locale);
            let (first, rest) = text.split_once('\n').unwrap_or((&text, ""));
            (first.to_owned(), inert(rest.trim_end()))
        }
        FaultKind::OutOfBounds(cause) => alone(locale.say(&message!(
            "케이스가 제한을 벗어납니다: {cause}. 케이스나 제한을 고치세요",
            "the case breaks a bound of {cause}; fix the case or the bound",
            cause
        ))),
        FaultKind::RefusedByValidator => alone(tr!(
            locale,
            "검증기가 이 케이스를 거부합니다. 둘 중 틀린 쪽을 고치세요",
            "the validator refuses this case; fix whichever is wrong"
        )),
        FaultKind::Contradicted { expected, reference } => alone(tr!(
            locale,
            "케이스의 기댓값({expected})과 기준 풀이의 답({reference})이 다릅니다. 틀린 쪽을 고치세요",
            "the case expects {expected}, but the reference gives {reference}; fix whichever is wrong"
        )),
        FaultKind::Digest(digest) => alone(tr!(
            locale,
            "생성된 케이스가 고정해 둔 것과 다릅니다. 의도한 변경이면 다음과 같이 적으세요: digest = \"{digest}\"",
            "the generated cases are not the pinned ones; if that is meant, write digest = \"{digest}\""
        )),
        FaultKind::WrongVerdict { expected, report } => (
            words::misplaced(*expected, report.verdict(), locale),
            explain::report(report, locale).iter().map(Explanation::to_string).collect(),
        ),
        FaultKind::Disagreement(case) => {
            let failure = words::failure(case, locale);
            let cause = tr!(
                locale,
                "무작위 입력에서 실패합니다: {failure}",
                "it fails on a random input: {failure}"
            );
            (cause, explain::details(case, locale))
        }
        FaultKind::Starter { language, refusal } => (
            tr!(
                locale,
                "{language} 초기 코드가 컴파일되지 않습니다. 매개변수의 이름을 바꿔 보세요",
                "its {language} starter does not compile; try other names for the parameters"
            ),
            explain::refusal(refusal, locale).body,
        ),
        FaultKind::Substandard(unmet) => alone(standard(*unmet, locale).to_owned()),
    }
}

fn standard(unmet: Standard, locale: Locale) -> &'static str {
    match unmet {
        Standard::LevelAndTopics => locale.pick(
            "내장 문제에는 `level`과 `topics`가 있어야 합니다",
            "a built-in problem needs a `level` and `topics`",
        ),
        Standard::StatementWithHint => locale.pick(
            "내장 문제에는 `## 힌트`로 끝나는 설명이 있어야 합니다",
            "a built-in problem needs this statement, ending in a `## Hint`",
        ),
        Standard::CaseCount => locale.pick(
            "내장 문제에는 예제를 포함해 케이스가 10~30개 있어야 합니다",
            "a built-in problem needs 10 to 30 cases, of which some are samples",
        ),
        Standard::WorkedSolution => locale.pick(
            "내장 문제의 solutions/passed에는 Python 풀이(SQL 문제라면 SQL 풀이)가 있어야 합니다",
            "a built-in problem needs a Python solution in solutions/passed, or for a query an SQL one",
        ),
        Standard::ClassicMistake => locale.pick(
            "내장 문제에는 흔한 실수를 담은 틀린 풀이가 있어야 합니다",
            "a built-in problem needs a wrong solution that makes the classic mistake",
        ),
        Standard::MistakePassesSamples => locale.pick(
            "흔한 실수는 예제를 통과하고 제출에서만 실패해야 합니다",
            "a classic mistake must pass the samples, and fail only on submitting",
        ),
    }
}
