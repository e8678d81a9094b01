//! What a language adds for a task that is a whole program on standard input and output.

use judge_model::problem::{Param, Signature, Stdin};

use super::debugging::{Copier, DebugCopy};
use super::names::{is_among, without_reserved};
use crate::Source;

#[derive(Debug)]
pub(crate) struct Programs {
    /// A program that reads these lines of numbers and words. There may be none.
    pub starter: fn(&[Vec<&Param>]) -> String,
    /// The words that the starter needs for itself.
    pub taken_names: &'static str,
    pub needs_main: bool,
    /// The source as the plain toolchain takes it.
    pub copy: fn(&Copier<'_>) -> DebugCopy,
}

impl Programs {
    /// It reads the input only if that is a few numbers and words, as on the site.
    pub fn starter_code(
        &self,
        signature: &Signature,
        stdin: &Stdin,
        is_reserved: fn(&str, &Signature) -> bool,
    ) -> String {
        let is_taken = |name: &str, signature: &Signature| {
            is_reserved(name, signature) || is_among(name, self.taken_names)
        };
        let params = without_reserved(signature.clone(), is_taken).params;
        (self.starter)(&stdin.words(&params).unwrap_or_default())
    }

    pub fn lacks_main(&self, source: &Source) -> bool {
        self.needs_main && !source.has(r"\bmain\s*\(")
    }
}

/// A line of code for each parameter, in the order of the input.
pub(super) fn for_each(lines: &[Vec<&Param>], code: impl Fn(&Param) -> String) -> String {
    lines.iter().flatten().map(|param| code(param) + "\n").collect()
}
