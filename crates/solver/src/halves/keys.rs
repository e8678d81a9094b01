//! Lists of keys in borrowed memory, and the passes over them that a join makes.
//!
//! The keys that tie with the cut's rank come first. [`MAX_LANES`] words of slack follow the last
//! key, so that no loop needs a scalar tail.

use crate::bits;
use crate::simd::{MAX_LANES, Simd, Tail, Word};

/// A view of a list, or of a part of one.
#[derive(Clone, Copy)]
pub(super) struct Keys<'a, W> {
    pub(super) padded: &'a [W],
    pub(super) tied: usize,
}

/// A list that a join may rearrange.
pub(super) struct List<'a, W> {
    buffer: &'a mut [W],
    size: Size,
}

/// How many keys there are, and how many of those tie.
#[derive(Clone, Copy)]
pub(super) struct Size {
    pub(super) len: usize,
    pub(super) tied: usize,
}

impl<'a, W: Word> Keys<'a, W> {
    pub(super) fn len(self) -> usize {
        self.padded.len() - MAX_LANES
    }

    pub(super) fn words(self) -> &'a [W] {
        &self.padded[..self.len()]
    }

    pub(super) fn split_at(self, middle: usize) -> [Self; 2] {
        let tied = self.tied.min(middle);
        [
            Self { padded: &self.padded[..middle + MAX_LANES], tied },
            Self { padded: &self.padded[middle..], tied: self.tied - tied },
        ]
    }

    /// Copies the keys that do not have `bit` to `room`, if they fit.
    pub(super) fn copy_lacking<S: Simd>(self, simd: S, bit: W, room: &mut [W]) -> Option<Size> {
        simd.enable(
            #[inline(always)]
            move || {
                let (mut lacking, whole) = (Tail::new(room)?, self.len() / S::LANES);
                let vectors = simd.arrays(self.padded);
                for &words in &vectors[..whole] {
                    lacking.push(simd, &words, simd.disjoint(&words, bit), W::default())?;
                }
                let last = simd.disjoint(&vectors[whole], bit) & bits::below(self.len() % S::LANES);
                lacking.push(simd, &vectors[whole], last, W::default())?;
                Some(Size { len: lacking.len(), tied: self.tied_lacking(simd, bit) })
            },
        )
    }

    /// How many keys have none of `bits`.
    #[inline(always)]
    pub(super) fn count_lacking<S: Simd>(self, simd: S, bits: W) -> usize {
        let (vectors, whole) = (simd.arrays(self.padded), self.len() / S::LANES);
        let last = simd.disjoint(&vectors[whole], bits) & bits::below(self.len() % S::LANES);
        let mut count = last.count_ones();
        for words in &vectors[..whole] {
            count += simd.disjoint(words, bits).count_ones();
        }
        count as usize
    }

    #[inline(always)]
    fn tied_lacking(self, simd: impl Simd, bit: W) -> usize {
        self.split_at(self.tied)[0].count_lacking(simd, bit)
    }
}

impl<'a, W: Word> List<'a, W> {
    /// The list that was just written to the front of `room`, and the rest of the room.
    pub(super) fn claim(room: &'a mut [W], size: Size) -> Option<(Self, &'a mut [W])> {
        let (buffer, rest) = room.split_at_mut_checked(size.len + MAX_LANES)?;
        Some((Self { buffer, size }, rest))
    }

    pub(super) fn len(&self) -> usize {
        self.size.len
    }

    pub(super) fn keys(&self) -> Keys<'_, W> {
        Keys { padded: &self.buffer[..self.size.len + MAX_LANES], tied: self.size.tied }
    }

    /// Moves the keys that have `bit` to `room`. If they do not fit, the list is spoilt.
    pub(super) fn take_having(&mut self, simd: impl Simd, bit: W, room: &mut [W]) -> Option<Size> {
        simd.enable(
            #[inline(always)]
            move || {
                let (mut having, tied) = (Tail::new(room)?, self.keys().tied_lacking(simd, bit));
                having.take(simd, self.buffer, self.size.len, bit)?;
                let taken = Size { len: having.len(), tied: self.size.tied - tied };
                self.size = Size { len: self.size.len - taken.len, tied };
                Some(taken)
            },
        )
    }

    /// Returns some of the keys that were taken. None of them ties.
    pub(super) fn put_back(&mut self, keys: &[W]) {
        self.buffer[self.size.len..][..keys.len()].copy_from_slice(keys);
        self.size.len += keys.len();
    }
}
