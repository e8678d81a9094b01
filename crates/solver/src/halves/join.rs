//! Counts the pairs of words from two lists that share no bit.

use std::mem;

use super::list::List;
use super::sample::Sample;
use super::slices::block_size;
use super::table::Table;
use crate::simd::{Simd, Word};

/// With fewer queries, splitting the keys costs more than it saves.
const QUERIES_WORTH_A_SPLIT: usize = 200;
/// Building a table takes as long as testing this many pairs, and a look-up this many.
const TABLE_COST: usize = 3000;
const LOOK_UP_COST: usize = 10;

/// The working memory of a join, kept from one to the next.
pub(super) struct Joiner<S: Simd, W: Word> {
    simd: S,
    table: Box<Table<S>>,
    spare: Vec<Branch<W>>,
}

/// The keys that have some bit, and the only queries that can match them: those without it.
#[derive(Default)]
struct Branch<W: Word> {
    keys: List<W>,
    queries: [List<W>; 2],
}

impl<S: Simd, W: Word> Joiner<S, W> {
    pub(super) fn new(simd: S) -> Self {
        Self { simd, table: Box::new(Table::new(simd)), spare: Vec::new() }
    }

    /// For each list of queries, the pairs of a query and a key that share no bit. The second
    /// list is expected to be short. No word has more than `bits` bits. `keys` is used up.
    pub(super) fn join(
        &mut self,
        keys: &mut List<W>,
        queries: &[List<W>; 2],
        bits: usize,
    ) -> [u64; 2] {
        let mut totals = [0; 2];
        let mut add = |[first, second]: [u64; 2]| totals = [totals[0] + first, totals[1] + second];
        if keys.len() > block_size::<S>() && queries[0].len() >= QUERIES_WORTH_A_SPLIT {
            let mut branch = self.spare.pop().unwrap_or_default();
            let query_sample = Sample::of(&queries[0]);
            while keys.len() > block_size::<S>()
                && let Some(bit) = Sample::of(keys).busiest_bit(&query_sample)
                && branch.split_off(self.simd, keys, queries, bit)
            {
                add(self.join(&mut branch.keys, &branch.queries, bits));
            }
            self.spare.push(branch);
        }
        for block in keys.chunks(block_size::<S>()) {
            add(self.join_block(block, queries, bits));
        }
        totals
    }

    fn join_block(&mut self, keys: &[W], queries: &[List<W>; 2], bits: usize) -> [u64; 2] {
        let query_count = queries[0].len() + queries[1].len();
        if keys.len() * query_count > TABLE_COST + LOOK_UP_COST * query_count {
            return self.table.count(keys, queries, bits);
        }
        self.simd.enable(
            #[inline(always)]
            || [test_every_pair(keys, &queries[0]), test_every_pair(keys, &queries[1])],
        )
    }
}

impl<W: Word> Branch<W> {
    /// Takes keys that have `bit` out of `keys`, and says whether it took any.
    fn split_off<S: Simd>(
        &mut self,
        simd: S,
        keys: &mut List<W>,
        queries: &[List<W>; 2],
        bit: W,
    ) -> bool {
        let blocks = |keys: &List<W>| keys.len().div_ceil(block_size::<S>());
        let blocks_before = blocks(keys);
        let lacking = &mut self.queries[0];
        keys.partition(simd, bit, &mut self.keys, lacking);
        mem::swap(keys, lacking);
        // A part-filled block costs as much as a full one, and any key may stay behind.
        if blocks(&self.keys) + blocks(keys) > blocks_before {
            let whole = self.keys.len() / block_size::<S>() * block_size::<S>();
            keys.extend(&self.keys[whole..]);
            self.keys.truncate(whole);
        }
        if self.keys.is_empty() {
            return false;
        }
        for (queries, lacking) in queries.iter().zip(&mut self.queries) {
            queries.filter(simd, bit, lacking);
        }
        true
    }
}

#[inline(always)]
fn test_every_pair<W: Word>(first: &[W], second: &[W]) -> u64 {
    let (few, many) = if first.len() < second.len() { (first, second) } else { (second, first) };
    let mut total = 0;
    for &word in few {
        let matches: u32 = many.iter().map(|other| u32::from(other.is_disjoint(word))).sum();
        total += u64::from(matches);
    }
    total
}
