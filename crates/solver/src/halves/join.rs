//! Counts the pairs of words from two lists that share no bit.
//!
//! Words that have some bit can only match words that lack it. So the lists are split on a busy
//! bit, again and again, until a block of keys is left for a [`Table`]. A bit that can no longer be
//! shared is dead, and once at most 32 are live, wide words are narrowed.

use std::mem;

use super::budget::{Budget, Buffer};
use super::keys::{Keys, List, Size};
use super::narrow::Narrowing;
use super::pairs::{Pairs, test_every_pair};
use super::sample::Sample;
use super::slices::block_size;
use super::table::Table;
use crate::simd::{MAX_LANES, Simd, Word};

/// Two lists and the copies that their splits make nearly always fit in this many times their size.
pub(super) const ROOM: usize = 3;

/// Up to this many pairs, testing each is quicker than building a table.
const FEW_PAIRS: usize = 4000;
/// With fewer queries, splitting the keys costs more than it saves.
const QUERIES_WORTH_A_SPLIT: usize = 400;
/// The lists are split so that a block of keys meets about this many queries.
const QUERIES_FOR_A_BLOCK: usize = 2000;
/// Up to this many blocks of keys, one more block costs more than one more live bit.
const FEW_BLOCKS: usize = 6;

/// The working memory of a join, kept from one to the next.
pub(super) struct Joiner<S: Simd> {
    simd: S,
    /// Made when first needed, which on a small board is never.
    table: Option<Box<Table<S>>>,
    narrowed: Buffer<u32>,
}

/// How far lists of one width are split, and what becomes of them then.
pub(super) trait Width: Word + 'static {
    fn needs_split<S: Simd>(joiner: &Joiner<S>, lens: [usize; 2], live: Self) -> bool;

    fn finish<S: Simd>(joiner: &mut Joiner<S>, lists: [Keys<Self>; 2], live: Self)
    -> Option<Pairs>;
}

impl Width for u32 {
    fn needs_split<S: Simd>(_: &Joiner<S>, [keys, queries]: [usize; 2], _: Self) -> bool {
        keys > block_size::<S>() && queries >= QUERIES_WORTH_A_SPLIT
    }

    fn finish<S: Simd>(
        joiner: &mut Joiner<S>,
        lists: [Keys<Self>; 2],
        live: Self,
    ) -> Option<Pairs> {
        let table = joiner.table.get_or_insert_with(|| Box::new(Table::new(joiner.simd)));
        Some(table.count(lists, live))
    }
}

impl Width for u64 {
    fn needs_split<S: Simd>(joiner: &Joiner<S>, [keys, queries]: [usize; 2], live: Self) -> bool {
        live.count_ones() > u32::BITS || ROOM * (keys + queries) > joiner.narrowed.limit()
    }

    fn finish<S: Simd>(
        joiner: &mut Joiner<S>,
        [keys, queries]: [Keys<Self>; 2],
        live: Self,
    ) -> Option<Pairs> {
        let (narrowing, mut buffer) = (Narrowing::new(live), mem::take(&mut joiner.narrowed));
        let room = buffer.room(2 * room_for(keys.len() + queries.len()));
        let pairs = narrowing.apply(joiner.simd, keys, room).and_then(|(keys, room)| {
            let (queries, room) = narrowing.apply(joiner.simd, queries, room)?;
            joiner.descend([keys, queries], narrowing.live, room)
        });
        joiner.narrowed = buffer;
        pairs
    }
}

/// Room for lists of `words` words, and for their join.
pub(super) fn room_for(words: usize) -> usize {
    ROOM * (words + 16 * MAX_LANES)
}

impl<S: Simd> Joiner<S> {
    pub(super) fn new(simd: S, budget: Budget) -> Self {
        Self { simd, table: None, narrowed: budget.narrowed() }
    }

    /// The pairs of a word from each list that share no `live` bit, unless `room` runs out.
    pub(super) fn join<W: Width>(
        &mut self,
        [first, second]: [List<W>; 2],
        live: W,
        room: &mut [W],
    ) -> Option<Pairs> {
        // A key costs more than a query.
        let lists = if first.len() <= second.len() { [first, second] } else { [second, first] };
        self.descend(lists, live, room)
    }

    /// Joins keys to queries. Each round takes the words that have some bit out of one list, and
    /// joins them to those of the other that lack it.
    fn descend<W: Width>(
        &mut self,
        mut lists: [List<W>; 2],
        mut live: W,
        room: &mut [W],
    ) -> Option<Pairs> {
        let (simd, mut total, mut samples) = (self.simd, Pairs::default(), [None, None]);
        loop {
            let lens = [lists[0].len(), lists[1].len()];
            if lens[0].saturating_mul(lens[1]) <= FEW_PAIRS || live == W::default() {
                return Some(
                    total + test_every_pair(simd, [lists[0].keys(), lists[1].keys()], live),
                );
            }
            if !W::needs_split(self, lens, live) {
                break;
            }
            let side = usize::from(splits_queries::<S>(lens));
            let own = samples[side].take().unwrap_or_else(|| Sample::of(simd, lists[side].keys()));
            let other =
                samples[1 - side].get_or_insert_with(|| Sample::of(simd, lists[1 - side].keys()));
            let bit = own.busiest_bit(simd, other, live);
            let without_bit = live ^ bit;

            let mut having = lists[side].take_having(simd, bit, room)?;
            if W::BITS == 32
                && side == 0
                && let Some(whole) = whole_blocks::<S>(having, lens[0])
            {
                lists[0].put_back(&room[whole..having.len]);
                having.len = whole;
                if whole == 0 {
                    break;
                }
            } else {
                live = without_bit;
            }
            let (having, room) = List::claim(room, having)?;
            let lacking = lists[1 - side].keys().copy_lacking(simd, bit, room)?;
            let (lacking, room) = List::claim(room, lacking)?;
            let branch = if side == 0 { [having, lacking] } else { [lacking, having] };
            total += self.descend(branch, without_bit, room)?;
        }
        Some(total + W::finish(self, [lists[0].keys(), lists[1].keys()], live)?)
    }
}

/// Whether splitting only the keys would leave each block more queries than it needs to repay its
/// table: a split into `b` blocks leaves each about one in `√b`. The last splits are always of the
/// keys, so that the blocks come out full.
fn splits_queries<S: Simd>([keys, queries]: [usize; 2]) -> bool {
    let blocks = keys / block_size::<S>();
    blocks >= 2 && queries / QUERIES_FOR_A_BLOCK * queries > blocks * QUERIES_FOR_A_BLOCK
}

/// How many of the keys that are `having` a bit to split off, if not all. A part-filled block costs
/// as much as a full one, and any key may stay behind, though that keeps the bit alive.
fn whole_blocks<S: Simd>(having: Size, keys: usize) -> Option<usize> {
    let blocks = |len: usize| len.div_ceil(block_size::<S>());
    let adds_a_block = blocks(having.len) + blocks(keys - having.len) > blocks(keys);
    let whole = having.len - having.len % block_size::<S>();
    (adds_a_block && blocks(keys) <= FEW_BLOCKS && whole >= having.tied).then_some(whole)
}
