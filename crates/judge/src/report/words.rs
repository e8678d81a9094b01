//! The names of groups and verdicts. In Korean they are the site's.

use crate::judging::CaseReport;
use crate::locale::{Locale, tr};
use crate::problem::Group;
use crate::program::{Crash, Outcome};
use crate::verdict::Verdict;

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
    let signal = match case.call.outcome {
        Outcome::Crashed(Crash::Signal(libc::SIGSEGV)) => "segmentation fault",
        Outcome::Crashed(Crash::Signal(libc::SIGABRT)) => "aborted",
        Outcome::Crashed(Crash::Signal(libc::SIGILL)) => "illegal instruction",
        Outcome::Crashed(Crash::Signal(libc::SIGFPE)) => "floating point exception",
        _ => return verdict(case.verdict, locale).to_owned(),
    };
    format!("signal: {signal} (core dumped)")
}
