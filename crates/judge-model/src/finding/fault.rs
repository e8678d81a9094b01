//! What stopped a solution, and what else a language can tell of it.

/// What a runtime, a sanitiser or a driver saw go wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// The innermost line of the user's own file, from 1, if it is known for sure.
    pub line: Option<usize>,
    pub cause: Cause,
    /// The runtime's own words on one line, such as `KeyError: 'a'`. It may be empty.
    pub message: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Cause {
    OutOfBounds,
    /// A null, `None`, `undefined` or nil was used as if it were something.
    NullValue,
    MissingKey,
    /// An element was asked of a container or an iterator that has none left.
    Empty,
    DivisionByZero,
    /// The stack or the interpreter's limit on it ran out. The line is that of the recursive call.
    DeepRecursion,
    /// Any other use of memory that is not the solution's own.
    BadMemory,
    MissingReturn,
    NotANumber,
    NegativeSize,
    ChangedWhileIterating,
    UndefinedName,
    WrongType,
    Overflow,
    OutOfMemory,
    /// The site's runtime has what was called, but this older one does not.
    NewerRuntime,
    /// Only the message says more.
    Other,
}

/// A usual reason for a line to be slow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum SlowHabit {
    /// `in`, `index`, `count`, `contains`, `includes` or `find` on a list.
    ListSearch,
    /// `pop(0)`, `shift()`, `remove(0)`, `erase(begin())`, or adding at the front.
    FrontOfList,
    /// `+=` on a string that is copied each time.
    StringAppend,
    /// A container passed by value.
    CopiedArgument,
}

/// What the site's compiler says of a source that the user's own takes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SiteComplaint {
    pub line: Option<usize>,
    pub message: String,
}
