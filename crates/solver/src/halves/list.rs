//! A list of words that is read and extended a vector at a time.

use std::ops::{Deref, DerefMut, Range};

use crate::bits;
use crate::simd::{MAX_LANES, Simd, Word};

/// Keeps a vector of slack past its end, so that no loop needs a scalar tail.
pub(super) struct List<W> {
    buffer: Vec<W>,
    len: usize,
}

impl<W: Word> Default for List<W> {
    fn default() -> Self {
        Self { buffer: vec![W::default(); MAX_LANES], len: 0 }
    }
}

impl<W> Deref for List<W> {
    type Target = [W];

    fn deref(&self) -> &[W] {
        &self.buffer[..self.len]
    }
}

impl<W> DerefMut for List<W> {
    fn deref_mut(&mut self) -> &mut [W] {
        &mut self.buffer[..self.len]
    }
}

impl<W: Word> Clone for List<W> {
    fn clone(&self) -> Self {
        let mut copy = Self::default();
        copy.extend(self);
        copy
    }
}

impl<W: Word> List<W> {
    pub(super) fn truncate(&mut self, len: usize) {
        self.len = self.len.min(len);
    }

    pub(super) fn clear(&mut self) {
        self.len = 0;
    }

    pub(super) fn extend(&mut self, words: &[W]) {
        self.reserve(words.len());
        self.buffer[self.len..][..words.len()].copy_from_slice(words);
        self.len += words.len();
    }

    /// Borrows the end of the list, with room for `at_most` more words.
    #[inline(always)]
    pub(super) fn tail(&mut self, at_most: usize) -> Tail<'_, W> {
        self.reserve(at_most);
        Tail { buffer: &mut self.buffer, end: self.len as u32, len: &mut self.len }
    }

    /// The vectors that hold `span`. The last may run past it.
    #[inline(always)]
    pub(super) fn cover<S: Simd>(&self, simd: S, span: Range<usize>) -> &[S::Words<W>] {
        simd.arrays(&self.buffer[span.start..span.end + S::LANES - 1])
    }

    /// Fills `lacking` with the words that do not have `bit`.
    pub(super) fn filter(&self, simd: impl Simd, bit: W, lacking: &mut Self) {
        lacking.clear();
        simd.enable(
            #[inline(always)]
            || {
                let mut lacking = lacking.tail(self.len);
                self.for_each_vector(
                    simd,
                    #[inline(always)]
                    |words, lanes| {
                        lacking.push(simd, words, lanes & simd.disjoint(words, bit), W::default());
                    },
                );
            },
        );
    }

    /// Fills two lists with the words that have `bit` and those that do not.
    pub(super) fn partition(&self, simd: impl Simd, bit: W, having: &mut Self, lacking: &mut Self) {
        having.clear();
        lacking.clear();
        simd.enable(
            #[inline(always)]
            || {
                let (mut having, mut lacking) = (having.tail(self.len), lacking.tail(self.len));
                self.for_each_vector(
                    simd,
                    #[inline(always)]
                    |words, lanes| {
                        let without = simd.disjoint(words, bit);
                        having.push(simd, words, lanes & !without, W::default());
                        lacking.push(simd, words, lanes & without, W::default());
                    },
                );
            },
        );
    }

    /// Visits each vector, with the set of its lanes that are in the list.
    #[inline(always)]
    fn for_each_vector<S: Simd>(&self, simd: S, mut visit: impl FnMut(&S::Words<W>, u32)) {
        for &words in simd.arrays(self) {
            visit(&words, bits::below(S::LANES));
        }
        let rest = self.len % S::LANES;
        if let [last] = self.cover(simd, self.len - rest..self.len) {
            visit(last, bits::below(rest));
        }
    }

    #[inline(always)]
    fn reserve(&mut self, more: usize) {
        let needed = self.len + more + MAX_LANES;
        if self.buffer.len() < needed {
            self.grow(needed);
        }
    }

    #[cold]
    fn grow(&mut self, size: usize) {
        assert!(u32::try_from(size).is_ok(), "lists are indexed by 32 bits");
        self.buffer.resize(size, W::default());
    }
}

/// The end of a [`List`]. It counts in a local, which a hot loop can keep in a register.
pub(super) struct Tail<'a, W> {
    buffer: &'a mut [W],
    end: u32,
    len: &'a mut usize,
}

impl<W: Word> Tail<'_, W> {
    /// The length of the whole list.
    #[inline(always)]
    pub(super) fn end(&self) -> u32 {
        self.end
    }

    /// Appends the `chosen` words, each ORed with `extra`.
    #[inline(always)]
    pub(super) fn push<S: Simd>(&mut self, simd: S, words: &S::Words<W>, chosen: u32, extra: W) {
        let out = &mut self.buffer[self.end as usize..self.end as usize + S::LANES];
        simd.compress(words, chosen, extra, out);
        self.end += chosen.count_ones();
    }
}

impl<W> Drop for Tail<'_, W> {
    #[inline(always)]
    fn drop(&mut self) {
        *self.len = self.end as usize;
    }
}
