//! How one thread shares its memory among its buffers.
//!
//! No buffer outgrows its share. Work that does not fit is refused, and comes back in parts.

use crate::simd::Word;

/// The bytes that one thread may hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Budget(pub(crate) usize);

impl Budget {
    /// Enough to finish any count, slowly.
    pub(crate) const LEAST: Self = Self(1 << 20);
    /// More gains little speed, and only on the largest boards.
    pub(crate) const DEFAULT: Self = Self(249 << 20);
    /// Keeps every list short enough for its matches to be summed in 32-bit lanes.
    pub(crate) const MOST: Self = Self(2041 << 20);

    /// The half boards of a cut, and the copies that splitting them makes.
    pub(super) fn halves<W: Word>(self) -> Buffer<W> {
        Buffer::new(self.0 / 8 * 3)
    }

    /// The same, once wide keys have been narrowed.
    pub(super) fn narrowed(self) -> Buffer<u32> {
        Buffer::new(self.0 / 16)
    }

    /// The keys or the guards of one of the five quadrants in hand.
    pub(super) fn quadrant<W: Word>(self) -> Buffer<W> {
        Buffer::new(self.0 / 4 / 10)
    }

    /// The bytes of quadrants kept for later cuts. The last sixteenth is for outgrown buffers.
    pub(super) fn kept_quadrants(self) -> usize {
        self.0 / 4
    }
}

/// Working memory that grows up to a limit.
pub(super) struct Buffer<W> {
    words: Vec<W>,
    limit: usize,
}

impl<W: Word> Buffer<W> {
    fn new(bytes: usize) -> Self {
        Self { words: Vec::new(), limit: bytes / size_of::<W>() }
    }

    pub(super) fn limit(&self) -> usize {
        self.limit
    }

    pub(super) fn words(&self) -> &[W] {
        &self.words
    }

    /// At least `wanted` words, or else all that the limit allows. What they held may be lost.
    pub(super) fn room(&mut self, wanted: usize) -> &mut [W] {
        if self.words.len() < wanted.min(self.limit) {
            // The allocator may hold on to an outgrown buffer, so only small ones are ever
            // outgrown. A large one costs nothing until it is written to.
            self.words =
                vec![W::default(); if wanted < self.limit / 64 { 2 * wanted } else { self.limit }];
        }
        &mut self.words
    }

    /// A copy of the first `len` words that cannot grow.
    pub(super) fn copy(&self, len: usize) -> Self {
        Self { words: self.words[..len].to_vec(), limit: len }
    }
}

impl<W> Default for Buffer<W> {
    fn default() -> Self {
        Self { words: Vec::new(), limit: 0 }
    }
}
