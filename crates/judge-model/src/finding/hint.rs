//! Likely causes of a failure. One is given only when its signs are there.

use crate::value::Excerpt;

#[derive(Clone, Debug, PartialEq)]
pub enum Hint {
    // From a wrong value.
    /// The answer is right modulo 2^32.
    Overflow,
    LostFraction,
    ReturnedNothing,
    /// It printed the right answer and returned nothing.
    PrintedTheAnswer,
    /// A program ended well, without output.
    PrintedNothing,
    WrongType {
        expected: ValueKind,
    },
    OnlyWhiteSpace,
    OnlyUnicodeForm,
    /// The problem's reference gives this, and not what the case says.
    FaultyCase {
        reference: Excerpt,
    },

    // From how the process ran.
    DeepRecursion,
    /// Python's own limit, which a solution may raise.
    RecursionLimit,
    /// Python's limit on recursion through built-in code, which a solution cannot raise.
    FixedRecursionLimit,
    /// A C result points to a local variable, so its value says nothing.
    ReturnedLocal,
    DeniedBySandbox,
    BadMemoryAccess,
    DivisionByZero,
    MissingReturn,
    EndedBeforeReturning,
    SlowPrints,
    ReadsInput,

    // From the text of a query.
    QuotedSortKey,
    SubtractedDates,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ValueKind {
    Number,
    Bool,
    String,
    List,
}
