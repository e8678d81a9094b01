//! Hints in words.

use judge_model::finding::{Hint, ValueKind};
use judge_model::report::CaseReport;
use judge_model::{Crash, Signal, Verdict};

use super::{Locale, tr};

/// The limit that was passed or how the process ended, and then the likely causes.
pub fn for_case(case: &CaseReport, locale: Locale) -> Vec<String> {
    let causes = case.hints.iter().map(|hint| describe(hint, locale));
    fact(case, locale).into_iter().chain(causes).collect()
}

fn fact(case: &CaseReport, locale: Locale) -> Option<String> {
    let (milliseconds, memory_mb, output_mb) =
        (case.limits.time.as_millis(), case.limits.memory_mb, case.limits.output_mb);
    let is_unexplained = case.stderr.is_empty() && case.hints.is_empty();
    Some(match (case.verdict, case.crash.filter(|_| is_unexplained)) {
        (Verdict::TimeLimit, _) => tr!(
            locale,
            "{milliseconds}ms 안에 끝나지 않았습니다.",
            "It did not return within {milliseconds} ms."
        ),
        (Verdict::MemoryLimit, _) => tr!(
            locale,
            "메모리가 {memory_mb}MB보다 많이 필요했습니다.",
            "It needed more than {memory_mb} MB."
        ),
        (Verdict::OutputLimit, _) => tr!(
            locale,
            "출력이 {output_mb}MB를 넘었거나, 결괏값이나 파일이 너무 큽니다. 디버그 출력을 지우세요.",
            "It printed more than {output_mb} MB, or its result or files are too large. Remove debug prints.",
        ),
        (_, Some(Crash::Signal(Signal::Other(signal)))) => {
            tr!(locale, "시그널 {signal}을 받고 끝났습니다.", "It was ended by signal {signal}.")
        }
        (_, Some(Crash::ExitCode(code))) => {
            tr!(locale, "종료 코드 {code}로 끝났습니다.", "It exited with code {code}.")
        }
        _ => return None,
    })
}

fn describe(hint: &Hint, locale: Locale) -> String {
    match hint {
        Hint::QuotedSortKey => tr!(
            locale,
            "ORDER BY에서 따옴표로 감싼 이름은 MySQL에서는 그냥 문자열이라 정렬되지 않습니다(큰따옴표는 Oracle 문법입니다). `이름`처럼 백틱으로 감싸세요.",
            "In ORDER BY, MySQL takes a name in quotes for plain text, which sorts nothing; double quotes are Oracle's way. Use backticks: `name`.",
        ),
        Hint::SubtractedDates => tr!(
            locale,
            "날짜끼리 빼면 Oracle에서는 일수가 나오지만, MySQL은 20220301 같은 수로 바꿔서 뺍니다. DATEDIFF를 쓰세요.",
            "Subtracting dates gives days in Oracle, but MySQL subtracts them as numbers such as 20220301. Use DATEDIFF.",
        ),
        Hint::Overflow => tr!(
            locale,
            "차이가 2^32의 배수입니다. 32비트 정수가 넘친 것 같으니 64비트로 계산하세요.",
            "The difference is a multiple of 2^32: a 32-bit integer seems to overflow. Compute in 64 bits.",
        ),
        Hint::LostFraction => tr!(
            locale,
            "소수 부분이 사라졌습니다. 정수끼리 나누지 않았는지 보세요.",
            "The fraction is lost. Look for an integer division.",
        ),
        Hint::ReturnedNothing => tr!(
            locale,
            "아무 값도 반환하지 않았습니다. `return` 없이 끝나거나 빈 값을 반환하는 곳을 찾아보세요.",
            "It returned nothing. Look for a path that ends without `return`, or that returns no value.",
        ),
        Hint::PrintedTheAnswer => tr!(
            locale,
            "아무 값도 반환하지 않았습니다. 답은 출력하지 말고 `return` 하세요.",
            "It returned nothing. The answer must be returned, not printed.",
        ),
        Hint::WrongType { expected } => {
            let kind = value_kind(*expected, locale);
            tr!(
                locale,
                "타입이 다릅니다. 필요한 타입: {kind}",
                "The types differ: {kind} is expected."
            )
        }
        Hint::OnlyWhiteSpace => {
            tr!(locale, "공백만 다릅니다.", "The strings differ only in white space.")
        }
        Hint::OnlyUnicodeForm => tr!(
            locale,
            "같은 글자를 한쪽은 음절로, 한쪽은 자모로 풀어 적었습니다(유니코드 NFC와 NFD).",
            "The letters are the same, but composed in one string and decomposed in the other (Unicode NFC and NFD).",
        ),
        Hint::FaultyCase { reference } => {
            let answer = reference.preview(80);
            tr!(
                locale,
                "문제에 오류가 있습니다. 기준 풀이의 답({answer})이 이 케이스의 기댓값과 다릅니다.",
                "The problem is faulty: its own reference gives {answer}, not what this case expects.",
            )
        }
        Hint::RecursionLimit => tr!(
            locale,
            "재귀가 너무 깊습니다. 종료 조건을 확인하고, 깊이가 필요하면 `sys.setrecursionlimit`을 쓰세요.",
            "The recursion is too deep. Check its base case; if it needs the depth, call `sys.setrecursionlimit`.",
        ),
        Hint::FixedRecursionLimit => tr!(
            locale,
            "재귀가 너무 깊습니다. 이 버전의 파이썬에서는 `lru_cache` 같은 내장 기능을 거치는 재귀에 따로 한도가 있고, 이 한도는 늘릴 수 없습니다. 종료 조건을 확인하고, 깊이가 필요하면 딕셔너리에 직접 메모하거나 반복문으로 바꾸세요.",
            "The recursion is too deep. In this version of Python, recursion through built-in code such as `lru_cache` has a limit of its own, which cannot be raised. Check its base case; if it needs the depth, memoise in a dict or use a loop.",
        ),
        Hint::ReturnedLocal => tr!(
            locale,
            "지역 배열의 주소를 반환했습니다. 지역 배열은 함수가 끝나면 사라지니 `malloc`으로 할당하세요.",
            "It returned the address of a local array, which is gone once its function ends. Allocate it with `malloc`.",
        ),
        Hint::DeepRecursion => tr!(
            locale,
            "재귀가 너무 깊습니다. 종료 조건을 확인하세요.",
            "The recursion is too deep. Check its base case."
        ),
        Hint::DeniedBySandbox => tr!(
            locale,
            "샌드박스 안에서는 네트워크, 새 프로세스, 작업 폴더 밖의 파일을 쓸 수 없습니다.",
            "The sandbox allows no network, no new processes and no files outside the working folder.",
        ),
        Hint::BadMemoryAccess => tr!(
            locale,
            "범위를 벗어난 인덱스, 빈 컨테이너나 널 포인터 접근, 끝없는 재귀를 찾아보세요.",
            "Look for an index out of range, an empty container or null pointer, or endless recursion.",
        ),
        Hint::DivisionByZero => {
            tr!(
                locale,
                "0으로 나누는 곳을 찾아보세요.",
                "Look for a division or remainder by zero."
            )
        }
        Hint::MissingReturn => tr!(
            locale,
            "`return` 없이 끝나는 함수나 0으로 나누는 곳을 찾아보세요.",
            "Look for a function that ends without `return`, or a division by zero.",
        ),
        Hint::PrintedNothing => tr!(
            locale,
            "아무것도 출력하지 않았습니다. 이 문제는 표준 입력을 읽고 답을 출력해야 합니다.",
            "It printed nothing. This problem wants a program that reads its input and prints the answer.",
        ),
        Hint::EndedBeforeReturning => tr!(
            locale,
            "`solution`이 반환하기 전에 프로그램이 끝났습니다. `exit` 대신 `return`을 쓰세요.",
            "The program ended before `solution` returned. Use `return`, not `exit`.",
        ),
        Hint::SlowPrints => tr!(
            locale,
            "출력이 많으면 시간이 걸립니다. 디버그 출력을 지워 보세요.",
            "It printed a lot, which takes time. Try it without debug prints.",
        ),
        Hint::ReadsInput => tr!(
            locale,
            "표준 입력은 비어 있습니다. 값은 `solution`의 매개변수로 들어오니 입력을 읽는 코드를 지우세요.",
            "Standard input is empty: the values arrive as the parameters of `solution`. Remove the code that reads input.",
        ),
    }
}

fn value_kind(kind: ValueKind, locale: Locale) -> &'static str {
    match kind {
        ValueKind::Number => locale.pick("수", "a number"),
        ValueKind::Bool => locale.pick("불리언", "a boolean"),
        ValueKind::String => locale.pick("문자열", "a string"),
        ValueKind::List => locale.pick("배열(리스트)", "an array or list"),
    }
}
