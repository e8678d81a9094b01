//! What the judge says of a case or a submission.

/// How a case went, or a submission: the first of its cases that did not pass decides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Verdict {
    /// It returned the right answer within the limits.
    Passed,
    /// It returned something else.
    WrongAnswer,
    /// It did not return in time.
    TimeLimit,
    /// It needed too much memory.
    MemoryLimit,
    /// Its prints, its result or its files were too large.
    OutputLimit,
    /// It crashed, or ended without returning.
    RuntimeError,
    /// It does not compile, or has no `solution` that fits the problem.
    CompileError,
}

impl Verdict {
    /// Every verdict.
    pub const ALL: [Verdict; 7] = [
        Verdict::Passed,
        Verdict::WrongAnswer,
        Verdict::TimeLimit,
        Verdict::MemoryLimit,
        Verdict::OutputLimit,
        Verdict::RuntimeError,
        Verdict::CompileError,
    ];

    /// Its name in JSON and as a folder under solutions/.
    pub fn name(self) -> &'static str {
        match self {
            Verdict::Passed => "passed",
            Verdict::WrongAnswer => "wrong_answer",
            Verdict::TimeLimit => "time_limit",
            Verdict::MemoryLimit => "memory_limit",
            Verdict::OutputLimit => "output_limit",
            Verdict::RuntimeError => "runtime_error",
            Verdict::CompileError => "compile_error",
        }
    }
}

/// How the process of a runtime error ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Crash {
    Signal(Signal),
    ExitCode(i32),
    /// The process ended well, but `solution` never returned.
    NoResult,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Signal {
    Segmentation,
    Bus,
    Abort,
    IllegalInstruction,
    Trap,
    Arithmetic,
    Other(i32),
}
