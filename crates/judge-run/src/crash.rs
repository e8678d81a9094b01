//! Reads how a failed process ended, and what that says of the cause.

use judge_model::finding::Hint;
use judge_model::{Crash, Signal};
use sandbox::{Exit, Fault, Limit, Run};

use crate::{Language, Outcome};

/// `None` if the process ended well, within its limits.
pub fn failure(run: &Run, language: &Language, stderr: &str) -> Option<Outcome> {
    Some(match (run.exceeded, run.exit) {
        (None, Exit::Code(0)) => return None,
        (Some(Limit::CpuTime | Limit::WallTime), _) => Outcome::TimeLimit,
        (Some(Limit::Memory), _) => Outcome::MemoryLimit,
        (Some(_), _) => Outcome::OutputLimit,
        _ if language.out_of_memory.iter().any(|words| stderr.contains(words)) => {
            Outcome::MemoryLimit
        }
        (None, Exit::Code(code)) => Outcome::Crashed(Crash::ExitCode(code)),
        (None, Exit::Signal(number)) => Outcome::Crashed(Crash::Signal(match run.exit.fault() {
            Some(Fault::Segmentation) => Signal::Segmentation,
            Some(Fault::Bus) => Signal::Bus,
            Some(Fault::Abort) => Signal::Abort,
            Some(Fault::IllegalInstruction) => Signal::IllegalInstruction,
            Some(Fault::Trap) => Signal::Trap,
            Some(Fault::Arithmetic) => Signal::Arithmetic,
            _ => Signal::Other(number),
        })),
    })
}

pub fn hints(outcome: &Outcome, stderr: &str, reads_input: bool) -> Vec<Hint> {
    let of_crash = match outcome {
        Outcome::Crashed(crash) => hint(*crash, stderr),
        _ => None,
    };
    of_crash.into_iter().chain(reads_input.then_some(Hint::ReadsInput)).collect()
}

fn hint(crash: Crash, stderr: &str) -> Option<Hint> {
    let mentions = |signs: &[&str]| signs.iter().any(|sign| stderr.contains(sign));
    Some(match crash {
        _ if mentions(&["RecursionError"]) => Hint::RecursionLimit,
        _ if mentions(&["StackOverflowError", "Maximum call stack", "stack overflow"]) => {
            Hint::DeepRecursion
        }
        _ if mentions(&["Permission denied", "Operation not permitted", "EACCES", "EPERM"]) => {
            Hint::DeniedBySandbox
        }
        Crash::Signal(Signal::Segmentation | Signal::Bus) => Hint::BadMemoryAccess,
        Crash::Signal(Signal::Arithmetic) => Hint::DivisionByZero,
        Crash::Signal(Signal::IllegalInstruction | Signal::Trap) => Hint::MissingReturn,
        Crash::NoResult => Hint::EndedBeforeReturning,
        _ => return None,
    })
}
