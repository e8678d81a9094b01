//! Parts of a problem file, copied for the TOML parser, and where each came from.

use std::mem;
use std::ops::Range;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use crate::load::diagnostic::Fault;

#[derive(Default)]
pub struct Extract {
    text: String,
    /// Where each unbroken stretch starts, here and in the file.
    stretches: Vec<(usize, usize)>,
}

impl Extract {
    pub fn len(&self) -> usize {
        self.text.len()
    }

    /// Adds text that stands for the file's at `origin`.
    pub fn push(&mut self, text: &str, origin: usize) {
        let here = self.len();
        if self.stretches.last().is_none_or(|(start, from)| from + (here - start) != origin) {
            self.stretches.push((here, origin));
        }
        self.text.push_str(text);
    }

    pub fn truncate(&mut self, length: usize) {
        self.text.truncate(length);
        self.stretches.truncate(self.stretches.partition_point(|(start, _)| *start < length));
    }

    /// Parses a part as a document. Every span is the file's.
    pub fn parse(&self, part: Range<usize>) -> Result<Spanned<DeTable<'_>>, Fault> {
        let mut table = DeTable::parse(&self.text[part.clone()])
            .map_err(|error| self.fault(error, part.start))?;
        self.relocate_table(table.get_mut(), part.start);
        Ok(table)
    }

    /// The first fault in the last part, which was cut short, well before the cut.
    pub fn fault_in_unfinished(&self, start: usize) -> Option<Fault> {
        let text = &self.text[start..];
        let (_, errors) = DeTable::parse_recoverable(text);
        let is_early = |span: Range<usize>| span.start < text.len() / 2;
        (errors.into_iter().filter(|error| error.span().is_some_and(is_early)))
            .map(|error| self.fault(error, start))
            .min_by_key(|fault| fault.span.start)
    }

    fn fault(&self, error: toml::de::Error, base: usize) -> Fault {
        let fault = Fault::from(error);
        Fault { span: self.origin(fault.span.clone(), base), ..fault }
    }

    fn origin(&self, span: Range<usize>, base: usize) -> Range<usize> {
        let of = |offset: usize| {
            let before = self.stretches.partition_point(|(start, _)| *start <= base + offset);
            self.stretches[..before].last().map_or(0, |(start, from)| from + base + offset - start)
        };
        let start = of(span.start);
        start..if span.is_empty() { start } else { of(span.end - 1) + 1 }
    }

    fn relocate_table(&self, table: &mut DeTable<'_>, base: usize) {
        for (key, mut value) in mem::take(table) {
            self.relocate(&mut value, base);
            table.insert(Spanned::new(self.origin(key.span(), base), key.into_inner()), value);
        }
    }

    fn relocate(&self, value: &mut Spanned<DeValue<'_>>, base: usize) {
        let mut inner = mem::replace(value.get_mut(), DeValue::Boolean(false));
        match &mut inner {
            DeValue::Table(table) => self.relocate_table(table, base),
            DeValue::Array(items) => items.iter_mut().for_each(|item| self.relocate(item, base)),
            _ => {}
        }
        *value = Spanned::new(self.origin(value.span(), base), inner);
    }
}
