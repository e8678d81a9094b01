//! Why an input of the user's own is not judged as a problem's case is.

use crate::Message;
use crate::value::Excerpt;

#[derive(Clone, Debug, PartialEq)]
pub enum Caveat {
    /// It breaks this bound.
    OutOfBounds(Message),
    /// The validator refuses it.
    Invalid,
    /// The reference or the validator failed on it.
    Unanswered,
    /// It was saved with another answer than that of a reference which may itself be wrong.
    Disputed { saved: Excerpt, reference: Excerpt },
    /// Nothing knows its answer, so only a call that does not return fails.
    NoReference,
    /// It was saved with a wrong answer, and is judged by the bank's.
    Corrected { saved: Excerpt },
}

impl Caveat {
    /// Whether nothing that a solution does with the input counts against it.
    pub fn excuses(&self) -> bool {
        !matches!(self, Caveat::NoReference | Caveat::Corrected { .. })
    }
}
