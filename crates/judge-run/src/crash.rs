//! Reads how a failed process ended, and what that says of the cause.

use judge_model::finding::{self, Hint};
use judge_model::{Crash, Signal};
use sandbox::{Exit, Fault, Limit, Run};

use crate::wire::Fact;
use crate::{Outcome, notes};

/// `None` if the process ended well, within its limits.
pub fn failure(run: &Run, facts: &[Fact]) -> Option<Outcome> {
    Some(match (run.exceeded, run.exit) {
        (None, Exit::Code(0)) => return None,
        (Some(Limit::CpuTime | Limit::WallTime), _) => Outcome::TimeLimit,
        (Some(Limit::Memory), _) => Outcome::MemoryLimit,
        (Some(_), _) => Outcome::OutputLimit,
        _ if facts.contains(&Fact::OutOfMemory) => Outcome::MemoryLimit,
        (None, exit) => Outcome::Crashed(crash(exit)),
    })
}

/// A fault gets the signal that it has on the site, whatever this system calls it.
fn crash(exit: Exit) -> Crash {
    Crash::Signal(match (exit.fault(), exit) {
        (Some(Fault::Segmentation), _) => Signal::Segmentation,
        (Some(Fault::Bus), _) => Signal::Bus,
        (Some(Fault::Abort), _) => Signal::Abort,
        (Some(Fault::IllegalInstruction), _) => Signal::IllegalInstruction,
        (Some(Fault::Trap), _) => Signal::Trap,
        (Some(Fault::Arithmetic), _) => Signal::Arithmetic,
        (_, Exit::Signal(number)) => Signal::Other(number),
        (_, Exit::Code(code)) => return Crash::ExitCode(code),
    })
}

pub fn fault(outcome: &Outcome, notes: &str) -> Option<finding::Fault> {
    notes::fault(notes).filter(|_| matches!(outcome, Outcome::Crashed(_) | Outcome::MemoryLimit))
}

pub fn hints(outcome: &Outcome, facts: &[Fact]) -> Vec<Hint> {
    let cause = match outcome {
        _ if facts.contains(&Fact::ReturnedLocal) => Some(Hint::ReturnedLocal),
        Outcome::Crashed(crash) => facts.iter().find_map(of_fact).or_else(|| of_crash(*crash)),
        _ => None,
    };
    cause.into_iter().chain(facts.contains(&Fact::ReadInput).then_some(Hint::ReadsInput)).collect()
}

fn of_fact(fact: &Fact) -> Option<Hint> {
    match fact {
        Fact::StackOverflow => Some(Hint::DeepRecursion),
        Fact::RecursionLimit => Some(Hint::RecursionLimit),
        Fact::FixedRecursionLimit => Some(Hint::FixedRecursionLimit),
        Fact::Denied => Some(Hint::DeniedBySandbox),
        Fact::OutOfMemory | Fact::ReadInput | Fact::ReturnedLocal => None,
    }
}

fn of_crash(crash: Crash) -> Option<Hint> {
    Some(match crash {
        Crash::Signal(Signal::Segmentation | Signal::Bus) => Hint::BadMemoryAccess,
        Crash::Signal(Signal::Arithmetic) => Hint::DivisionByZero,
        Crash::Signal(Signal::IllegalInstruction | Signal::Trap) => Hint::MissingReturn,
        Crash::NoResult => Hint::EndedBeforeReturning,
        _ => return None,
    })
}
