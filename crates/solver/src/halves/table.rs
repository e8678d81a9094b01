//! Matches a query against a whole block of keys with a few look-ups.

use super::list::List;
use super::slices::{first_keys, slice};
use crate::simd::{Simd, Vector, Word};

/// Room for the widest keys: seven chunks of seven bits.
const ROWS: usize = 7 << 7;

/// A query is read in chunks of a few bits. For each chunk and each value of it, the table has a
/// row: the set of keys that share none of those bits.
pub(super) struct Table<S: Simd> {
    simd: S,
    /// For each bit, the keys that have it.
    having: [S::Vector; 64],
    rows: [S::Vector; ROWS],
}

impl<S: Simd> Table<S> {
    pub(super) fn new(simd: S) -> Self {
        let empty = simd.vector(|_| 0);
        Self { simd, having: [empty; _], rows: [empty; _] }
    }

    /// For each list of queries, the pairs of a query and a key that share no bit.
    /// There is at most one block of `keys`, and no word has more than `bits` bits.
    pub(super) fn count<W: Word>(
        &mut self,
        keys: &[W],
        queries: &[List<W>; 2],
        bits: usize,
    ) -> [u64; 2] {
        let simd = self.simd;
        simd.enable(
            #[inline(always)]
            || slice(simd, keys, &mut self.having),
        );
        // Fewer chunks mean fewer look-ups, but past seven bits the table crowds the L1 cache.
        let count = match (W::BITS, bits) {
            (32, ..=24) => Self::count_by_chunks::<W, 4, 6>,
            (32, 25..=28) => Self::count_by_chunks::<W, 4, 7>,
            (32, 29..=30) => Self::count_by_chunks::<W, 5, 6>,
            (32, _) => Self::count_by_chunks::<W, 5, 7>,
            (_, ..=36) => Self::count_by_chunks::<W, 6, 6>,
            (_, 37..=42) => Self::count_by_chunks::<W, 6, 7>,
            _ => Self::count_by_chunks::<W, 7, 7>,
        };
        count(self, keys.len(), queries, bits)
    }

    fn count_by_chunks<W: Word, const CHUNKS: usize, const WIDTH: usize>(
        &mut self,
        keys: usize,
        queries: &[List<W>; 2],
        bits: usize,
    ) -> [u64; 2] {
        let simd = self.simd;
        simd.enable(
            #[inline(always)]
            || self.fill::<WIDTH>(CHUNKS, keys, bits),
        );
        queries.each_ref().map(|queries| {
            simd.enable(
                #[inline(always)]
                || self.probe::<W, CHUNKS, WIDTH>(queries),
            )
        })
    }

    /// Each row is an earlier one less the keys that have one more bit. The rows for a chunk's
    /// lowest three bits stay in registers, and are combined with each value of its other bits.
    #[inline(always)]
    fn fill<const WIDTH: usize>(&mut self, chunks: usize, keys: usize, bits: usize) {
        let all = first_keys(self.simd, keys);
        for chunk in 0..chunks {
            let (low_bits, high_bits) = self.having[chunk * WIDTH..][..WIDTH].split_at(3);
            let mut low = [all; 8];
            for value in 1..8 {
                low[value] =
                    low[value & (value - 1)].without(low_bits[value.trailing_zeros() as usize]);
            }
            let rows = self.rows[chunk << WIDTH..][..1 << WIDTH].as_chunks_mut().0;
            rows[0] = low;
            let bits_in_use = bits.saturating_sub(chunk * WIDTH).min(WIDTH);
            for value in 1..(1 << bits_in_use) / 8 {
                let high = rows[value & (value - 1)][0]
                    .without(high_bits[value.trailing_zeros() as usize]);
                for (row, low) in rows[value].iter_mut().zip(low) {
                    *row = low & high;
                }
            }
        }
    }

    /// Sums the sizes of the queries' matches. Counting bits is slow, so each key's matches are
    /// added up in binary, and only one vector of carries in eight is counted.
    #[inline(always)]
    fn probe<W: Word, const CHUNKS: usize, const WIDTH: usize>(&self, queries: &[W]) -> u64 {
        let matches = Self::matches::<W, CHUNKS, WIDTH>;
        let [mut ones, mut twos, mut fours] = [self.simd.vector(|_| 0); 3];
        let mut total = 0;
        let (groups, rest) = queries.as_chunks();
        for &[a, b, c, d, e, f, g, h] in groups {
            let ab = add(&mut ones, matches(self, a), matches(self, b));
            let cd = add(&mut ones, matches(self, c), matches(self, d));
            let abcd = add(&mut twos, ab, cd);
            let ef = add(&mut ones, matches(self, e), matches(self, f));
            let gh = add(&mut ones, matches(self, g), matches(self, h));
            let efgh = add(&mut twos, ef, gh);
            total += 8 * add(&mut fours, abcd, efgh).count_ones();
        }
        for &query in rest {
            total += matches(self, query).count_ones();
        }
        total + 4 * fours.count_ones() + 2 * twos.count_ones() + ones.count_ones()
    }

    /// The keys that share no bit with `query`.
    #[inline(always)]
    fn matches<W: Word, const CHUNKS: usize, const WIDTH: usize>(&self, query: W) -> S::Vector {
        let row = |chunk: usize| {
            let value = (query >> (chunk * WIDTH)).into() as usize % (1 << WIDTH);
            self.rows[(chunk << WIDTH) + value]
        };
        let mut matches = row(0);
        for chunk in 1..CHUNKS {
            matches = matches & row(chunk);
        }
        matches
    }
}

/// Adds `a` and `b` to `sum` in each bit position, and returns the carries.
#[inline(always)]
fn add<V: Vector>(sum: &mut V, a: V, b: V) -> V {
    let odd = a ^ b;
    let carries = (a & b) | (odd & *sum);
    *sum = *sum ^ odd;
    carries
}
