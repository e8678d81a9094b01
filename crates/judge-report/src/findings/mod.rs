//! Findings in words. All the text that comes out is inert.

mod causes;
mod growth;

use judge_model::Verdict;
use judge_model::finding::{Finding, Line, SiteDifference};

use super::escape::inert_line;
use super::{HEADING, Locale, ROW_MARK, explain, rows, tr, words};
use crate::rerun::Rerun;

pub use growth::rate;

/// Its name in JSON.
pub fn kind(finding: &Finding) -> &'static str {
    match finding {
        Finding::SmallestInput { .. } => "smallest_input",
        Finding::Crash { .. } => "crash",
        Finding::Overflow { .. } => "overflow",
        Finding::Growth(_) => "growth",
        Finding::HotLine { .. } => "hot_line",
        Finding::EndlessLoop { .. } => "endless_loop",
        Finding::SiteDifference { .. } => "site_difference",
    }
}

/// A paragraph for a terminal.
pub fn text(finding: &Finding, rerun: Option<&Rerun>, locale: Locale) -> String {
    format!("{HEADING}{}{HEADING:#}\n{}", heading(finding, locale), body(finding, rerun, locale))
}

/// The paragraph for a file or a log.
pub fn plain_text(finding: &Finding, locale: Locale) -> String {
    format!("{}\n{}", heading(finding, locale), body(finding, None, locale))
}

/// The paragraph without its heading. A place is written as editors link it.
pub fn body(finding: &Finding, rerun: Option<&Rerun>, locale: Locale) -> String {
    let rows: Vec<String> = match (finding, finding.line()) {
        (Finding::SmallestInput { case, .. }, _) => {
            let command = rerun_row(finding, rerun, locale);
            let difference = case.query.iter().flat_map(|query| rows::difference(query, locale));
            [explain::values(case, locale)].into_iter().chain(difference).chain(command).collect()
        }
        (Finding::Growth(measured), _) => growth::sentences(measured, locale),
        (_, Some(Line { file, number, text })) => vec![
            inert_line(&format!("{file}:{number}: {}", message(finding, locale))),
            format!("    {number} | {}", inert_line(text)),
        ],
        (_, None) => vec![inert_line(&message(finding, locale))],
    };
    rows.join("\n")
}

pub fn rerun_row(finding: &Finding, rerun: Option<&Rerun>, locale: Locale) -> Option<String> {
    let Finding::SmallestInput { case, stands_for } = finding else { return None };
    let command = rerun?.command(case, *stands_for)?;
    Some(format!("{}{ROW_MARK}{command}", locale.pick("다시 실행", "Run it again")))
}

pub fn heading(finding: &Finding, locale: Locale) -> String {
    let heading = match finding {
        Finding::SmallestInput { case, .. } => {
            let failure = words::failure(case, locale);
            return tr!(
                locale,
                "찾아낸 가장 작은 반례: {failure}",
                "Smallest failing input found: {failure}"
            );
        }
        Finding::Crash { .. } => locale.pick("원인", "Cause"),
        Finding::Overflow { .. } => locale.pick("정수 오버플로", "Integer overflow"),
        Finding::Growth(_) => locale.pick("시간이 늘어나는 속도", "How the time grows"),
        Finding::HotLine { .. } => locale.pick("시간이 많이 드는 줄", "Where the time goes"),
        Finding::EndlessLoop { .. } => locale.pick("무한 루프", "Endless loop"),
        Finding::SiteDifference { .. } => locale.pick("사이트와 다른 점", "The site may differ"),
    };
    heading.to_owned()
}

/// What it says, on one line and without its place. It is not yet inert.
pub fn message(finding: &Finding, locale: Locale) -> String {
    match finding {
        Finding::SmallestInput { case, .. } => {
            let (input, failure) = (explain::arguments(case), words::failure(case, locale));
            let why = case
                .query
                .as_ref()
                .and_then(|it| Some(rows::summary(it.difference.as_ref()?, &it.task, locale)));
            let why = why.map(|why| format!(". {why}")).unwrap_or_default();
            tr!(
                locale,
                "이 입력에서 실패합니다({failure}): {input}{why}",
                "It fails on this input ({failure}): {input}{why}"
            )
        }
        Finding::Crash { cause, message, verdict, .. } => {
            let mut parts = vec![causes::fault(*cause, locale).to_owned()];
            if *verdict == Verdict::WrongAnswer {
                parts.push(tr!(
                    locale,
                    "프로그램이 여기서 멈추지 않고 엉뚱한 값으로 계속 실행되므로 답이 틀릴 수 있습니다.",
                    "The program does not stop here, but goes on with an arbitrary value, which can make the answer wrong."
                ));
            }
            parts.extend((!message.is_empty()).then(|| format!("({message})")));
            parts.join(" ")
        }
        Finding::Overflow { line: Some(_) } => tr!(
            locale,
            "실패하는 입력에서 이 줄의 계산 결과가 정수 타입의 범위를 넘습니다. 계산하기 전에 더 큰 타입으로 바꾸세요.",
            "On the failing input, a result on this line does not fit its integer type. Widen it before computing."
        ),
        Finding::Overflow { line: None } => tr!(
            locale,
            "결괏값이 아래 32비트만 맞습니다. 32비트 정수가 넘쳤으니 64비트로 계산하세요.",
            "Only the low 32 bits of the result are right: a 32-bit integer overflowed. Compute in 64 bits."
        ),
        Finding::Growth(measured) => growth::sentences(measured, locale).join(" "),
        Finding::HotLine { share, habit, .. } => {
            let percent = (share * 100.0).round();
            let place = tr!(
                locale,
                "시간의 {percent}%를 이 줄에서 씁니다.",
                "{percent}% of the time is spent on this line."
            );
            habit.iter().fold(place, |place, habit| place + " " + causes::habit(*habit, locale))
        }
        Finding::EndlessLoop { waited } => {
            let seconds = format!("{:.1}", waited.as_secs_f64());
            tr!(
                locale,
                "입력이 아주 작은데도 {seconds}초가 지나도록 끝나지 않습니다. 느린 것이 아니라 끝나지 않는 것으로 보이니 반복문의 종료 조건을 확인하세요.",
                "A tiny input is still running after {seconds} s. It seems not to be slow, but never to end: check what ends its loops."
            )
        }
        Finding::SiteDifference { difference, .. } => site_difference(difference, locale),
    }
}

fn site_difference(difference: &SiteDifference, locale: Locale) -> String {
    match difference {
        SiteDifference::Compiler(words) => tr!(
            locale,
            "여기서는 컴파일되지만, 사이트가 쓰는 Clang은 거부합니다: {words}",
            "It compiles here, but Clang, which the site uses, refuses it: {words}"
        ),
        SiteDifference::Stack => tr!(
            locale,
            "여기서는 통과하지만, 사이트의 기본 스택 크기로는 재귀가 너무 깊어 런타임 에러가 날 수 있습니다. 반복문과 스택으로 바꾸세요.",
            "It passes here, but on the site's default stack this recursion may be too deep. Use a loop and a stack of your own."
        ),
        SiteDifference::Runtime(words) => tr!(
            locale,
            "사이트에는 있는 기능이 이 컴퓨터의 오래된 런타임에는 없어 실패했습니다. 새 버전을 설치하세요. ({words})",
            "It failed because this computer's runtime is older than the site's, and lacks this. Install a newer one. ({words})"
        ),
    }
}
