//! Groups, verdicts, warnings and refusals in words. In Korean the names are the site's.

use judge_bank::Obstacle;
use judge_engine::repository::Unmatched;
use judge_model::finding::{Refusal, Resource, SiteObjection, Warning};
use judge_model::problem::Group;
use judge_model::report::CaseReport;
use judge_model::{Crash, Signal, Verdict};

use super::{Locale, tr};

pub fn group(group: Group, locale: Locale) -> &'static str {
    match group {
        Group::Accuracy => locale.pick("정확성", "Accuracy"),
        Group::Efficiency => locale.pick("효율성", "Efficiency"),
    }
}

pub fn case(case: &CaseReport, locale: Locale) -> String {
    let (group, number) = (group(case.group, locale), case.number);
    tr!(locale, "{group} 테스트 {number}", "{group} test {number}")
}

pub fn verdict(verdict: Verdict, locale: Locale) -> &'static str {
    match verdict {
        Verdict::Passed => locale.pick("통과", "passed"),
        Verdict::WrongAnswer => locale.pick("오답", "wrong answer"),
        Verdict::TimeLimit => locale.pick("시간 초과", "time limit exceeded"),
        Verdict::MemoryLimit => locale.pick("메모리 초과", "memory limit exceeded"),
        Verdict::OutputLimit => locale.pick("출력 크기 초과", "output limit exceeded"),
        Verdict::RuntimeError => locale.pick("런타임 에러", "runtime error"),
        Verdict::CompileError => locale.pick("컴파일 에러", "compile error"),
    }
}

/// A case's verdict, or the signal if it is one that the site names.
pub fn failure(case: &CaseReport, locale: Locale) -> String {
    let signal = match case.crash {
        Some(Crash::Signal(Signal::Segmentation)) => "segmentation fault",
        Some(Crash::Signal(Signal::Abort)) => "aborted",
        Some(Crash::Signal(Signal::IllegalInstruction)) => "illegal instruction",
        Some(Crash::Signal(Signal::Arithmetic)) => "floating point exception",
        _ => return verdict(case.verdict, locale).to_owned(),
    };
    format!("signal: {signal} (core dumped)")
}

pub fn unmatched(reason: Unmatched, locale: Locale) -> &'static str {
    match reason {
        Unmatched::NoProblem => locale.pick("어느 문제인지 알 수 없음", "no problem matches it"),
        Unmatched::NoSolution => locale.pick("`solution`이 없음", "it has no `solution`"),
        Unmatched::Unjudgeable(Obstacle::Interactive) => {
            locale.pick("인터랙티브 문제는 채점하지 못함", "its lesson is interactive")
        }
        Unmatched::Unjudgeable(Obstacle::OnlyBlanks) => locale
            .pick("빈칸만 채우는 문제는 채점하지 못함", "its lesson is only blanks to fill in"),
        Unmatched::Oracle => locale
            .pick("Oracle 문법은 채점하지 않음", "it is in Oracle's dialect, which is not judged"),
        Unmatched::Swift => {
            locale.pick("Swift 풀이는 채점하지 않음", "a Swift solution, which is not judged")
        }
    }
}

pub fn warning(warning: &Warning, locale: Locale) -> String {
    match warning {
        Warning::Site(objection) => site_objection(*objection, locale),
        Warning::OnlyExamples(readme) => {
            let readme = readme.display();
            tr!(
                locale,
                "{readme}의 입출력 예만 채점했습니다",
                "only the examples in {readme} were judged"
            )
        }
        Warning::MariaDb => tr!(
            locale,
            "MySQL이 없어 MariaDB로 채점합니다. 사이트의 MySQL과 문법이 조금 달라 결과가 다를 수 있습니다",
            "judging on MariaDB, whose dialect is not quite that of the site's MySQL, so a verdict may differ"
        ),
        Warning::Heading { expected, actual } => tr!(
            locale,
            "문제는 컬럼 이름을 `{expected}`(으)로 지정하라고 하는데 `{actual}`입니다. 채점에는 영향이 없습니다",
            "the statement asks for a column named `{expected}`, not `{actual}`; names do not count for the verdict"
        ),
        Warning::RoundedIntegers => tr!(
            locale,
            "입력에 2^53을 넘는 정수가 있어 JavaScript의 Number로는 반올림되어 전달됩니다",
            "the input has integers beyond 2^53, which arrive rounded as JavaScript numbers",
        ),
    }
}

pub fn refusal(refusal: &Refusal, locale: Locale) -> String {
    match refusal {
        Refusal::Compiler(output) => output.clone(),
        Refusal::CompilerStopped { output, at } => {
            let resource = match at {
                Resource::Time => locale.pick("시간", "time"),
                Resource::Memory => locale.pick("메모리", "memory"),
                Resource::Output => locale.pick("출력", "output"),
            };
            tr!(
                locale,
                "{output}컴파일러가 {resource} 제한에 걸려 중단되었습니다\n",
                "{output}the compiler was stopped at its {resource} limit\n"
            )
        }
        Refusal::Misdeclared(starter) => tr!(
            locale,
            "이 문제에 맞는 `solution`을 찾지 못했습니다. 다음과 같이 선언하세요:\n\n{starter}",
            "found no `solution` that fits this problem. Declare it like this:\n\n{starter}",
        ),
        Refusal::NoMain(starter) => tr!(
            locale,
            "이 문제는 표준 입력을 읽고 답을 출력하는 프로그램인데 `main`을 찾지 못했습니다. 다음과 같이 시작하세요:\n\n{starter}",
            "found no `main`. This problem is a program that reads its input and prints the answer. Start it like this:\n\n{starter}",
        ),
        Refusal::NoSelect => tr!(
            locale,
            "결과를 내는 SELECT 문이 없습니다.\n",
            "found no SELECT that gives the result.\n"
        ),
        Refusal::Strict(objections) => {
            objections.iter().map(|objection| site_objection(*objection, locale) + "\n").collect()
        }
    }
}

fn site_objection(objection: SiteObjection, locale: Locale) -> String {
    let remedy = match objection {
            SiteObjection::PackageLine => {
                locale.pick("`package` 줄을 지우세요", "remove the `package` line")
            }
            SiteObjection::ClassName => locale.pick(
                "풀이를 `Solution` 클래스에 두고, 다른 클래스에는 `public`을 붙이지 마세요",
                "put the solution in a class named `Solution`, and make no other class public",
            ),
            SiteObjection::MissingImports => locale.pick(
                "빠진 import를 추가하세요 (`java.util.*`, `java.util.function.*`, `java.util.stream.*` 중에서)",
                "add the missing imports, from `java.util.*`, `java.util.function.*` and `java.util.stream.*`",
            ),
            SiteObjection::CSharpClass => locale.pick(
                "풀이를 `namespace` 밖의 `Solution` 클래스에 두세요",
                "put the solution in a class named `Solution`, outside any `namespace`",
            ),
            SiteObjection::MissingUsings => locale.pick(
                "빠진 using을 추가하세요 (`System`, `System.Collections.Generic`, `System.IO`, `System.Linq` 중에서)",
                "add the missing `using` lines, from `System`, `System.Collections.Generic`, `System.IO` and `System.Linq`",
            ),
            SiteObjection::ScalaObject => locale
                .pick("풀이를 `object Solution`에 두세요", "put the solution in `object Solution`"),
            SiteObjection::NewStdName => locale.pick(
                "C++20의 `std`에도 있는 이름(`relation`, `numbers` 등)을 쓴 전역 변수나 함수의 이름을 바꾸세요",
                "rename the global whose name C++20 also has in `std`, such as `relation` or `numbers`",
            ),
            SiteObjection::ModuleSyntax => locale.pick(
                "`export`를 지우고 `import` 대신 `require`를 쓰세요",
                "remove `export`, and use `require` for `import`",
            ),
        };
    tr!(
        locale,
        "사이트에서는 컴파일되지 않습니다: {remedy}",
        "the site would refuse this file: {remedy}"
    )
}

/// Of a solution that is kept under another verdict than it gets.
pub fn misplaced(expected: Verdict, actual: Verdict, locale: Locale) -> String {
    let (wanted, got) = (expected.name(), actual.name());
    tr!(locale, "{wanted}이어야 하는데 {got}입니다", "expected {wanted}, got {got}")
}

pub fn examples_only(locale: Locale) -> &'static str {
    locale.pick(
        "입출력 예만 채점한 점수입니다. 숨은 테스트 케이스에서는 실패할 수 있습니다.",
        "This score covers the examples only. The site's hidden cases may still fail.",
    )
}
