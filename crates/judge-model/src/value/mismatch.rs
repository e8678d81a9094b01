//! Why a value is not of a type, or not within its bounds.

use std::ops::RangeInclusive;

use super::{Type, Value, subscripts};

#[derive(Debug, PartialEq, thiserror::Error)]
#[error("{cause}")]
pub struct Mismatch {
    /// The indices that lead to the offending element.
    pub path: Vec<usize>,
    pub cause: Cause,
}

/// A value that could be large is held as a preview.
#[derive(Debug, PartialEq, thiserror::Error)]
pub enum Cause {
    #[error("expected `{expected}`, found {found}")]
    WrongType { expected: Type, found: String },
    #[error("{0} does not fit `int`, which has 32 bits; declare `long`")]
    BeyondInt(i64),
    #[error("{0} is not a finite number")]
    NotFinite(f64),
    #[error("{value} is below the minimum, {min}")]
    BelowMinimum { value: Value, min: Value },
    #[error("{value} is above the maximum, {max}")]
    AboveMaximum { value: Value, max: Value },
    #[error("the length {length} is outside {}..{}", allowed.start(), allowed.end())]
    Length { length: usize, allowed: RangeInclusive<usize> },
    #[error("{0:?} is not in the alphabet")]
    ForeignLetter(char),
    #[error("{0} is none of the values that it may be")]
    NotInPool(String),
    #[error("{0} occurs twice")]
    Repeated(String),
    #[error("it is less than the element before it")]
    Unsorted,
    #[error("it is not a permutation of what it must be")]
    NoPermutation,
    #[error("an edge joins two of the nodes {}..{}", .0.start(), .0.end())]
    NoSuchNode(RangeInclusive<i64>),
    #[error("the edge is a loop, or its nodes are already joined")]
    NeedlessEdge,
    #[error("the edge closes a cycle")]
    Cycle,
    #[error("the graph is not connected")]
    Disconnected,
}

impl From<Cause> for Mismatch {
    fn from(cause: Cause) -> Mismatch {
        Mismatch { path: Vec::new(), cause }
    }
}

impl Mismatch {
    /// The same mismatch, seen from the list that holds the value at `index`.
    pub fn under(mut self, index: usize) -> Mismatch {
        self.path.insert(0, index);
        self
    }

    /// The cause, after the element's place in the value called `name`: "`grid[1][0]`: …".
    pub fn within(&self, name: &str) -> String {
        format!("`{name}{}`: {}", subscripts(&self.path), self.cause)
    }
}
