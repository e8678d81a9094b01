//! Likely causes of a failure, read from its signs.

use unicode_normalization::UnicodeNormalization;

use crate::judging::CaseReport;
use crate::locale::{Locale, tr};
use crate::program::{Crash, Outcome};
use crate::value::{Comparison, Value};

const MUCH_OUTPUT_BYTES: usize = 32 << 10;

pub fn for_case(case: &CaseReport, reads_input: bool, locale: Locale) -> Vec<String> {
    let (milliseconds, memory_mb, output_mb) =
        (case.limits.time.as_millis(), case.limits.memory_mb, case.limits.output_mb);
    let mut hints = Vec::from_iter(match &case.call.outcome {
        Outcome::Returned { value, .. } => for_wrong_value(&case.example.expected, value, locale),
        Outcome::Crashed(crash) => for_crash(*crash, &case.call.stderr, locale),
        Outcome::TimeLimit => Some(tr!(
            locale,
            "{milliseconds}ms 안에 끝나지 않았습니다.",
            "It did not return within {milliseconds} ms."
        )),
        Outcome::MemoryLimit => Some(tr!(
            locale,
            "메모리가 {memory_mb}MB보다 많이 필요했습니다.",
            "It needed more than {memory_mb} MB."
        )),
        Outcome::OutputLimit => Some(tr!(
            locale,
            "출력이 {output_mb}MB를 넘었거나, 결괏값이나 파일이 너무 큽니다. 디버그 출력을 지우세요.",
            "It printed more than {output_mb} MB, or its result or files are too large. Remove debug prints.",
        )),
        Outcome::Refused(_) => None,
    });
    if matches!(case.call.outcome, Outcome::TimeLimit) && case.call.stdout.len() > MUCH_OUTPUT_BYTES
    {
        hints.push(tr!(
            locale,
            "출력이 많으면 시간이 걸립니다. 디버그 출력을 지워 보세요.",
            "It printed a lot, which takes time. Try it without debug prints.",
        ));
    }
    if reads_input {
        hints.push(tr!(
            locale,
            "표준 입력은 비어 있습니다. 값은 `solution`의 매개변수로 들어오니 입력을 읽는 코드를 지우세요.",
            "Standard input is empty: the values arrive as the parameters of `solution`. Remove the code that reads input.",
        ));
    }
    hints
}

fn for_wrong_value(expected: &Value, actual: &Value, locale: Locale) -> Option<String> {
    let path = Comparison::default().difference(expected, actual)?.path;
    if let Some((_character, outer)) = path.split_last()
        && let (Value::String(wanted), Value::String(found)) =
            (expected.at(outer)?, actual.at(outer)?)
    {
        return for_wrong_text(wanted, found, locale);
    }
    Some(match (expected.at(&path)?, actual.at(&path)?) {
        (Value::Int(wanted), Value::Int(found)) if *wanted as i32 == *found as i32 => tr!(
            locale,
            "차이가 2^32의 배수입니다. 32비트 정수가 넘친 것 같으니 64비트로 계산하세요.",
            "The difference is a multiple of 2^32: a 32-bit integer seems to overflow. Compute in 64 bits.",
        ),
        (Value::Double(wanted), found)
            if found
                .as_double()
                .is_some_and(|found| [wanted.trunc(), wanted.floor()].contains(&found)) =>
        {
            tr!(
                locale,
                "소수 부분이 사라졌습니다. 정수끼리 나누지 않았는지 보세요.",
                "The fraction is lost. Look for an integer division.",
            )
        }
        (_, Value::Other(text))
            if path.is_empty() && ["null", "undefined"].contains(&text.as_str()) =>
        {
            tr!(
                locale,
                "아무 값도 반환하지 않았습니다. 답은 출력하지 말고 `return` 하세요.",
                "It returned nothing. The answer must be returned, not printed.",
            )
        }
        // It may be an integer beyond 64 bits.
        (Value::Int(_), Value::Other(_)) => return None,
        (wanted, found) if kind(wanted, locale) != kind(found, locale) => {
            let kind = kind(wanted, locale)?;
            tr!(
                locale,
                "타입이 다릅니다. 필요한 타입: {kind}",
                "The types differ: {kind} is expected."
            )
        }
        _ => return None,
    })
}

fn kind(value: &Value, locale: Locale) -> Option<&'static str> {
    Some(match value {
        Value::Int(_) | Value::Double(_) => locale.pick("수", "a number"),
        Value::Bool(_) => locale.pick("불리언", "a boolean"),
        Value::String(_) => locale.pick("문자열", "a string"),
        Value::List(_) => locale.pick("배열(리스트)", "an array or list"),
        Value::Other(_) => return None,
    })
}

/// Differences that are hard to see.
fn for_wrong_text(wanted: &str, found: &str, locale: Locale) -> Option<String> {
    if wanted.split_whitespace().eq(found.split_whitespace()) {
        return Some(tr!(locale, "공백만 다릅니다.", "The strings differ only in white space."));
    }
    wanted.nfc().eq(found.nfc()).then(|| {
        tr!(
            locale,
            "같은 글자를 한쪽은 음절로, 한쪽은 자모로 풀어 적었습니다(유니코드 NFC와 NFD).",
            "The letters are the same, but composed in one string and decomposed in the other (Unicode NFC and NFD).",
        )
    })
}

fn for_crash(crash: Crash, stderr: &str, locale: Locale) -> Option<String> {
    let mentions = |signs: &[&str]| signs.iter().any(|sign| stderr.contains(sign));
    Some(match crash {
        _ if mentions(&["RecursionError"]) => tr!(
            locale,
            "재귀가 너무 깊습니다. 종료 조건을 확인하고, 깊이가 필요하면 `sys.setrecursionlimit`을 쓰세요.",
            "The recursion is too deep. Check its base case; if it needs the depth, call `sys.setrecursionlimit`.",
        ),
        _ if mentions(&["StackOverflowError", "Maximum call stack", "stack overflow"]) => {
            tr!(
                locale,
                "재귀가 너무 깊습니다. 종료 조건을 확인하세요.",
                "The recursion is too deep. Check its base case."
            )
        }
        _ if mentions(&["Permission denied", "Operation not permitted", "EACCES", "EPERM"]) => tr!(
            locale,
            "샌드박스 안에서는 네트워크, 새 프로세스, 작업 폴더 밖의 파일을 쓸 수 없습니다.",
            "The sandbox allows no network, no new processes and no files outside the working folder.",
        ),
        Crash::Signal(libc::SIGSEGV | libc::SIGBUS) => tr!(
            locale,
            "범위를 벗어난 인덱스, 빈 컨테이너나 널 포인터 접근, 끝없는 재귀를 찾아보세요.",
            "Look for an index out of range, an empty container or null pointer, or endless recursion.",
        ),
        Crash::Signal(libc::SIGFPE) => tr!(
            locale,
            "0으로 나누는 곳을 찾아보세요.",
            "Look for a division or remainder by zero."
        ),
        Crash::Signal(libc::SIGILL | libc::SIGTRAP) => tr!(
            locale,
            "`return` 없이 끝나는 함수나 0으로 나누는 곳을 찾아보세요.",
            "Look for a function that ends without `return`, or a division by zero.",
        ),
        Crash::NoResult => tr!(
            locale,
            "`solution`이 반환하기 전에 프로그램이 끝났습니다. `exit` 대신 `return`을 쓰세요.",
            "The program ended before `solution` returned. Use `return`, not `exit`.",
        ),
        _ if !stderr.is_empty() => return None,
        Crash::Signal(signal) => {
            tr!(locale, "시그널 {signal}을 받고 끝났습니다.", "It was ended by signal {signal}.")
        }
        Crash::ExitCode(code) => {
            tr!(locale, "종료 코드 {code}로 끝났습니다.", "It exited with code {code}.")
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::value::literal::parse;

    #[test]
    fn wrong_values_point_to_their_causes() {
        for (expected, actual, words) in [
            ("[1, 5000050000]", "[1, 705082704]", Some("overflow")),
            ("2.5", "2", Some("integer division")),
            ("[1]", "null", Some("returned nothing")),
            ("1", "\"1\"", Some("types differ")),
            (r#"["a b"]"#, r#"["a b "]"#, Some("white space")),
            (r#""\uac00""#, r#""\u1100\u1161""#, Some("decomposed")),
            (r#""ab""#, r#""ac""#, None),
            ("false", "0", Some("a boolean is")),
            (r#""a""#, r#"["a"]"#, Some("a string is")),
            ("[1]", r#"{"": "deque([1])"}"#, Some("an array or list is")),
            ("1", "99999999999999999999", None),
            ("1", "2", None),
        ] {
            let hint =
                for_wrong_value(&parse(expected).unwrap(), &parse(actual).unwrap(), Locale::En);
            assert_eq!(
                hint.as_ref().map(|hint| hint.contains(words.unwrap_or("?"))),
                words.map(|_| true),
                "{hint:?}"
            );
        }
    }
}
