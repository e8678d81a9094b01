//! What the judge has to say besides verdicts. A reporter puts it into words.

mod caveat;
mod diagnosis;
mod difference;
mod fault;
mod growth;
mod hint;

use std::path::PathBuf;

pub use caveat::Caveat;
pub use diagnosis::{Finding, Line, SiteDifference};
pub use difference::{DiffLine, Difference, Side, UnequalLengths};
pub use fault::{Cause, Fault, SiteComplaint, SlowHabit};
pub use growth::{Dimension, Growth, Rate, Timing};
pub use hint::{Hint, ValueKind};

/// Something that is judged here, but that the site would refuse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SiteObjection {
    PackageLine,
    ClassName,
    MissingImports,
    ModuleSyntax,
    /// A global has a name that C++20 gave to something in `std`.
    NewStdName,
    /// There is no class `Solution` outside every namespace.
    CSharpClass,
    MissingUsings,
    /// `Solution` is no `object`, or is missing.
    ScalaObject,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Warning {
    Site(SiteObjection),
    /// The problem came from this README.
    OnlyExamples(PathBuf),
    RoundedIntegers,
    MariaDb,
    /// The statement prescribes a heading, which the site does not check.
    Heading {
        expected: String,
        actual: String,
    },
}

/// Why a submission's verdict is a compile error.
#[derive(Clone, Debug)]
pub enum Refusal {
    /// The compiler's own words.
    Compiler(String),
    /// The compiler passed one of its limits, after these words.
    CompilerStopped { output: String, at: Resource },
    /// No `solution` fits the problem; this starter code shows one that does.
    Misdeclared(String),
    /// The task is a program, and this has no `main`; the starter code has one.
    NoMain(String),
    /// No statement of a query gives rows.
    NoSelect,
    /// What the site would refuse, when that is to fail.
    Strict(Vec<SiteObjection>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Resource {
    Time,
    Memory,
    Output,
}
