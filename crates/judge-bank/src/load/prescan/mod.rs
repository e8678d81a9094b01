//! One pass over a problem file before the TOML parser sees it.
//!
//! That parser's tree is a hundred times the size of its text. So it is given the cases one at a
//! time, with their arrays lifted out. Every span that comes back is an offset into the file.

mod array;
mod extract;
mod split;
#[cfg(test)]
mod tests;
mod token;

use std::ops::Range;

use judge_model::value::Value;
use serde::de::DeserializeOwned;
use toml::Spanned;
use toml::de::{DeTable, DeValue, ValueDeserializer};

use super::diagnostic::Fault;
use extract::Extract;

pub use split::prescan;

/// A problem file, cut into its cases and the rest.
#[derive(Default)]
pub struct Document {
    head: Extract,
    cases: Extract,
    /// Where in `cases` each starts.
    case_starts: Vec<usize>,
}

impl Document {
    /// All but the cases. If there are any, `cases` holds one empty table.
    pub fn head(&self) -> Result<Spanned<DeTable<'_>>, Fault> {
        self.head.parse(0..self.head.len())
    }

    /// Each case is parsed when it is asked for.
    pub fn cases<T: DeserializeOwned>(&self) -> impl Iterator<Item = Result<T, Fault>> {
        self.case_parts().map(|part| {
            let document = self.cases.parse(part)?.into_inner();
            let case = document.into_iter().find_map(|(_, cases)| match cases.into_inner() {
                DeValue::Array(cases) => cases.into_iter().next(),
                _ => None,
            });
            let case = case.expect("a part starts with `[[cases]]` or `cases = [{`");
            Ok(T::deserialize(ValueDeserializer::from(case))?)
        })
    }

    /// The first place that is not TOML. It outranks other faults, since it may be their cause.
    pub fn syntax_fault(&self) -> Option<Fault> {
        let in_cases = self.case_parts().find_map(|part| self.cases.parse(part).err());
        self.head().err().into_iter().chain(in_cases).min_by_key(|fault| fault.span.start)
    }

    fn case_parts(&self) -> impl Iterator<Item = Range<usize>> {
        let ends = self.case_starts.iter().copied().skip(1).chain([self.cases.len()]);
        self.case_starts.iter().zip(ends).map(|(&start, end)| start..end)
    }
}

/// The arrays that were lifted out, in order, by the offset of their opening bracket. In the place
/// of each stands an array of one table, which no key accepts unless it looks here.
#[derive(Default)]
pub struct Arrays(Vec<(usize, Option<Value>)>);

impl Arrays {
    /// The value that was written where the parser found `given`.
    pub fn restore(&mut self, given: Spanned<Value>) -> Value {
        let index = self.0.binary_search_by_key(&given.span().start, |(offset, _)| *offset);
        index.ok().and_then(|index| self.0[index].1.take()).unwrap_or(given.into_inner())
    }
}
