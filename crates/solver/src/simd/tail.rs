//! Writes chosen lanes to a buffer, one after another.
#![allow(unsafe_code)]

use std::marker::PhantomData;
use std::slice;

use super::{MAX_LANES, Simd, Word};
use crate::bits;

/// The end of what has been written. It is kept as a pointer, so that a push costs one comparison.
pub(crate) struct Tail<'a, W> {
    start: *mut W,
    end: *mut W,
    /// The last place at which a whole vector fits.
    limit: *mut W,
    buffer: PhantomData<&'a mut [W]>,
}

impl<'a, W: Word> Tail<'a, W> {
    /// The last [`MAX_LANES`] words of `buffer` are slack. If there are fewer, it is full already.
    #[inline(always)]
    pub(crate) fn new(buffer: &'a mut [W]) -> Option<Self> {
        let room = buffer.len().checked_sub(MAX_LANES)?;
        let start = buffer.as_mut_ptr();
        Some(Self { start, end: start, limit: start.wrapping_add(room), buffer: PhantomData })
    }

    #[inline(always)]
    pub(crate) fn len(&self) -> usize {
        (self.end.addr() - self.start.addr()) / size_of::<W>()
    }

    /// Appends the `chosen` words, each ORed with `extra`, unless the buffer is full.
    #[inline(always)]
    #[must_use]
    pub(crate) fn push<S: Simd>(
        &mut self,
        simd: S,
        words: &S::Words<W>,
        chosen: u32,
        extra: W,
    ) -> Option<()> {
        if self.end > self.limit {
            return None;
        }
        // SAFETY: `end` is from `start` to `limit`, so a vector there is in the borrowed buffer.
        let out = unsafe { slice::from_raw_parts_mut(self.end, S::LANES) };
        simd.compress(words, chosen, extra, out);
        self.end = self.end.wrapping_add(chosen.count_ones() as usize);
        Some(())
    }

    /// Moves the first `len` words of `list` that have `bit` here. The others close up in place.
    #[inline(always)]
    #[must_use]
    pub(crate) fn take<S: Simd>(
        &mut self,
        simd: S,
        list: &mut [W],
        len: usize,
        bit: W,
    ) -> Option<()> {
        let start = list[..len + S::LANES].as_mut_ptr();
        let mut kept = start;
        let mut step = inlined(
            #[inline(always)]
            |first: usize, lanes: u32| {
                // SAFETY: `first` is at most `len`, and a vector follows that in `list`.
                let words =
                    simd.arrays(unsafe { slice::from_raw_parts(start.add(first), S::LANES) })[0];
                let lacking = simd.disjoint(&words, bit) & lanes;
                // SAFETY: at most `first` words have been kept, and `words` is a copy.
                simd.compress(&words, lacking, W::default(), unsafe {
                    slice::from_raw_parts_mut(kept, S::LANES)
                });
                kept = kept.wrapping_add(lacking.count_ones() as usize);
                self.push(simd, &words, lacking ^ lanes, W::default())
            },
        );
        for vector in 0..len / S::LANES {
            step(vector * S::LANES, bits::below(S::LANES))?;
        }
        step(len - len % S::LANES, bits::below(len % S::LANES))
    }
}

/// Lets a closure that is bound to a name carry an attribute.
#[inline(always)]
fn inlined<F>(closure: F) -> F {
    closure
}
