//! Matches a query against a whole block of keys with four look-ups.

use super::keys::Keys;
use super::pairs::Pairs;
use super::slices::{block_size, first_keys, slice};
use crate::simd::{BATCH, Group, Rows, Simd, Vector};

/// Building a table takes as long as looking up this many queries.
const TABLE_COST: usize = 250;

/// For each byte of a query and each value of it, the table has a row: the set of keys that share
/// none of those bits. Only the rows that the live bits can name are filled.
pub(super) struct Table<S: Simd> {
    simd: S,
    /// For each bit, the keys that have it.
    having: [S::Vector; 32],
    rows: Rows<S>,
}

impl<S: Simd> Table<S> {
    pub(super) fn new(simd: S) -> Self {
        Self { simd, having: [simd.vector(|_| 0); _], rows: Rows::new(simd) }
    }

    /// The pairs of a word from each list that share no `live` bit.
    pub(super) fn count(&mut self, [first, second]: [Keys<u32>; 2], live: u32) -> Pairs {
        let cost = |keys: Keys<_>, queries: Keys<_>| {
            keys.len().div_ceil(block_size::<S>()) * (TABLE_COST + queries.len())
        };
        let (mut keys, queries) = if cost(first, second) <= cost(second, first) {
            (first, second)
        } else {
            (second, first)
        };
        let mut total = Pairs::default();
        while keys.len() > 0 {
            let [block, rest] = keys.split_at(keys.len().min(block_size::<S>()));
            total += self.count_block(block, queries, live);
            keys = rest;
        }
        total
    }

    fn count_block(&mut self, keys: Keys<u32>, queries: Keys<u32>, live: u32) -> Pairs {
        let simd = self.simd;
        simd.enable(
            #[inline(always)]
            || {
                slice(simd, keys, &mut self.having);
                self.fill(keys.len(), live);
            },
        );
        let [[tied, _], [rest, with_tied_keys]] = queries.split_at(queries.tied).map(|queries| {
            if queries.len() == 0 {
                return [0; 2];
            }
            simd.enable(
                #[inline(always)]
                || self.probe(queries, live, keys.tied),
            )
        });
        Pairs { lower: rest - with_tied_keys, tied: tied + with_tied_keys }
    }

    /// A row is the intersection of three smaller ones, each for a few of the byte's live bits.
    /// Those for the lowest three bits stay in registers.
    #[inline(always)]
    fn fill(&mut self, keys: usize, live: u32) {
        let all = first_keys(self.simd, keys);
        for (byte, mut bits) in live.to_le_bytes().into_iter().enumerate() {
            let (rows, having) = (self.rows.of_byte(byte), &self.having.as_chunks().0[byte]);
            // Rows are written eight at a time, so dead bits make up any lack.
            while bits.count_ones() < 3 {
                bits |= bits + 1;
            }
            let count = 1 << (bits.count_ones() - 3);
            let low: [_; 8] = take_rows(all, having, &mut bits);
            let middle: [_; 4] = take_rows(all, having, &mut bits);
            let top: [_; 8] = take_rows(all, having, &mut bits);
            for index in 0..count {
                let (middle, top) = (middle[index % 4], top[index / 4 % 8]);
                let (value, high) = (middle.0 | top.0, middle.1 & top.1);
                for (low_value, low) in low {
                    rows[usize::from(value | low_value)] = high & low;
                }
            }
        }
    }

    /// Sums the queries' matches among all keys, and among the first `tied_keys`. Counting bits is
    /// slow, so each key's matches are added up in binary, and only the digits are counted.
    #[inline(always)]
    fn probe(&mut self, queries: Keys<u32>, live: u32, tied_keys: usize) -> [u64; 2] {
        let [mut ones, mut twos, mut fours, mut eights, mut sixteens] =
            [self.simd.vector(|_| 0); 5];
        let (tied, mut totals) = (first_keys(self.simd, tied_keys), [ones; 2]);
        for start in (0..queries.len()).step_by(BATCH) {
            let count = BATCH.min(queries.len() - start);
            for group in self.rows.locate(&queries.padded[start..], count, live) {
                let a = add_four(&mut ones, &mut twos, &group, 0);
                let b = add_four(&mut ones, &mut twos, &group, 4);
                let ab = fours.add_bits(a, b);
                let c = add_four(&mut ones, &mut twos, &group, 8);
                let d = add_four(&mut ones, &mut twos, &group, 12);
                let cd = fours.add_bits(c, d);
                let carries = eights.add_bits(ab, cd);
                let overflow = sixteens & carries;
                sixteens = sixteens ^ carries;
                if !overflow.is_empty() {
                    totals = [
                        totals[0] + overflow.count_ones(),
                        totals[1] + (overflow & tied).count_ones(),
                    ];
                }
            }
        }
        for digit in [sixteens, eights, fours, twos, ones] {
            totals = [
                (totals[0] << 1) + digit.count_ones(),
                (totals[1] << 1) + (digit & tied).count_ones(),
            ];
        }
        let sum = |total| self.simd.lanes(total).as_ref().iter().map(|&lane| u64::from(lane)).sum();
        [sum(totals[0]), sum(totals[1])]
    }
}

/// Takes the lowest few of `bits`, and gives each of their `N` values with its row.
#[inline(always)]
fn take_rows<V: Vector, const N: usize>(all: V, having: &[V; 8], bits: &mut u8) -> [(u8, V); N] {
    let mut rows = [(0, all); N];
    for taken in 0..N.ilog2() {
        let (bit, keys) = (*bits & bits.wrapping_neg(), having[bits.trailing_zeros() as usize % 8]);
        *bits ^= bit;
        for index in 0..1 << taken {
            rows[index + (1 << taken)] = (rows[index].0 | bit, rows[index].1.without(keys));
        }
    }
    rows
}

/// Adds the matches of four queries to two digits, and returns the carries.
#[inline(always)]
fn add_four<S: Simd>(
    ones: &mut S::Vector,
    twos: &mut S::Vector,
    group: &Group<S>,
    first: usize,
) -> S::Vector {
    let a = ones.add_bits(group.matches(first), group.matches(first + 1));
    let b = ones.add_bits(group.matches(first + 2), group.matches(first + 3));
    twos.add_bits(a, b)
}
