//! Seeded randomness. It is our own, as the bank's digests pin every number that it gives.

mod graphs;

use std::cell::Cell;
use std::collections::HashSet;
use std::ops::RangeInclusive;

/// SplitMix64. It draws through a shared reference, so that one draw can be another's argument.
pub struct Rng(Cell<u64>);

impl Rng {
    pub fn new(seed: i64) -> Rng {
        Rng(Cell::new(seed as u64))
    }

    fn next(&self) -> u64 {
        self.0.set(self.0.get().wrapping_add(0x9e37_79b9_7f4a_7c15));
        let mix = |bits: u64, shift: u32| bits ^ (bits >> shift);
        let bits = mix(self.0.get(), 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        mix(mix(bits, 27).wrapping_mul(0x94d0_49bb_1331_11eb), 31)
    }

    /// An empty range gives its start.
    pub fn int(&self, range: RangeInclusive<i64>) -> i64 {
        let offset = (u128::from(self.next()) * width(&range)) >> 64;
        range.start().wrapping_add(offset as i64)
    }

    /// [`Rng::int`], for a length or an index.
    pub fn count(&self, range: RangeInclusive<usize>) -> usize {
        self.int(*range.start() as i64..=*range.end() as i64) as usize
    }

    /// From 0 up to 1.
    pub fn fraction(&self) -> f64 {
        (self.next() >> 11) as f64 / (1_u64 << 53) as f64
    }

    pub fn chance(&self, probability: f64) -> bool {
        self.fraction() < probability
    }

    pub fn pick<T: Clone>(&self, items: &[T]) -> T {
        items[self.count(0..=items.len() - 1)].clone()
    }

    pub fn shuffled<T>(&self, items: impl IntoIterator<Item = T>) -> Vec<T> {
        let mut items: Vec<T> = items.into_iter().collect();
        for last in (1..items.len()).rev() {
            items.swap(last, self.count(0..=last));
        }
        items
    }

    pub fn ints(&self, count: usize, range: RangeInclusive<i64>) -> Vec<i64> {
        (0..count).map(|_| self.int(range.clone())).collect()
    }

    /// In random order; the whole range if it has fewer than `count`.
    pub fn distinct_ints(&self, count: usize, range: RangeInclusive<i64>) -> Vec<i64> {
        let count = width(&range).min(count as u128) as i64;
        let mut taken = HashSet::new();
        // Floyd's sampling: one draw an element, however full the range gets.
        let take = |from_top: i64| {
            let top = range.end() - from_top;
            let drawn = Some(self.int(*range.start()..=top)).filter(|int| !taken.contains(int));
            taken.insert(drawn.unwrap_or(top));
            drawn.unwrap_or(top)
        };
        self.shuffled((0..count).rev().map(take))
    }

    /// Up to `count` of the items, each at most once, in random order.
    pub fn sample<T: Clone>(&self, items: &[T], count: usize) -> Vec<T> {
        let indices = self.distinct_ints(count, 0..=items.len() as i64 - 1);
        indices.into_iter().map(|index| items[index as usize].clone()).collect()
    }

    pub fn word(&self, lengths: RangeInclusive<usize>, alphabet: &str) -> String {
        let letters: Vec<char> = alphabet.chars().collect();
        (0..self.count(lengths)).map(|_| self.pick(&letters)).collect()
    }

    /// Fewer than `count` if new ones are hard to come by.
    pub fn distinct_words(
        &self,
        count: usize,
        lengths: RangeInclusive<usize>,
        alphabet: &str,
    ) -> Vec<String> {
        let mut taken = HashSet::new();
        let words = (0..20 * count + 100).map(|_| self.word(lengths.clone(), alphabet));
        words.filter(|word| taken.insert(word.clone())).take(count).collect()
    }
}

/// How many integers it holds.
pub(crate) fn width(range: &RangeInclusive<i64>) -> u128 {
    (i128::from(*range.end()) - i128::from(*range.start()) + 1).max(0) as u128
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::{HashSet, Rng};
    use crate::value::strategies::seeded;

    #[test]
    fn it_is_splitmix64() {
        let rng = Rng::new(1234567);
        assert_eq!([rng.next(), rng.next()], [6457827717110365317, 3203168211198807973]);
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn distinct_integers_keep_to_their_range(seed: i64, start: i64, span in 0..40_i64, count in 0..50_usize) {
            let range = start..=start.saturating_add(span);
            let ints = Rng::new(seed).distinct_ints(count, range.clone());
            prop_assert!(ints.iter().all(|int| range.contains(int)));
            prop_assert_eq!(ints.iter().collect::<HashSet<_>>().len(), count.min(range.count()));
        }
    }
}
