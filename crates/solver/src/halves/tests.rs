//! What the published counts do not reach: every instruction set and table shape, and the largest boards.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::geometry::{Half, Layout};
use super::*;
use crate::MAX_SIZE;
use crate::textbook::bitmask;

/// Calls a function with each instruction set that this CPU has, before its other arguments.
macro_rules! with_each_simd {
    ($check:ident($($argument:expr),*)) => {
        $check(Portable, $($argument),*);
        #[cfg(target_arch = "x86_64")]
        {
            crate::simd::Avx2::detect().inspect(|&simd| $check(simd, $($argument),*));
            crate::simd::Avx512::detect().inspect(|&simd| $check(simd, $($argument),*));
        }
    };
}

fn joined<W: Word>(
    simd: impl Simd,
    [keys, first, second]: &[Vec<u64>; 3],
    bits: usize,
) -> [u64; 2] {
    let list = |words: &[u64]| {
        let mut list = List::default();
        list.extend(&Vec::from_iter(words.iter().copied().map(W::truncate)));
        list
    };
    Joiner::new(simd).join(&mut list(keys), &[list(first), list(second)], bits)
}

fn check_join(simd: impl Simd, lists: &[Vec<u64>; 3], bits: usize) {
    let [keys, first, second] = lists;
    let matches = |query: &u64| keys.iter().filter(|&key| key & query == 0).count() as u64;
    let expected = [first, second].map(|queries| queries.iter().map(matches).sum::<u64>());
    assert_eq!(joined::<u64>(simd, lists, bits), expected);
    if bits <= 32 {
        assert_eq!(joined::<u32>(simd, lists, bits), expected);
    }
}

/// Words with about a quarter of their bits set.
fn words(most: usize) -> impl Strategy<Value = Vec<u64>> {
    vec(any::<(u64, u64)>().prop_map(|(a, b)| a & b), 0..most)
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(8), failure_persistence: None, ..Config::default() })]

    #[test]
    fn a_join_equals_testing_every_pair(mut lists in [words(3000), words(700), words(20)], bits in 0..=48usize) {
        lists.iter_mut().flatten().for_each(|word| *word &= (1 << bits) - 1);
        with_each_simd!(check_join(&lists, bits));
    }
}

fn check_count(simd: impl Simd, size: usize, expected: u64) {
    for mut count in [counter_of::<u32>(simd, size), counter_of::<u64>(simd, size)] {
        assert_eq!(cuts(Grid::empty(size)).map(|cut| count(&cut)).sum::<u64>(), expected);
    }
}

#[test]
fn every_instruction_set_counts_with_narrow_and_wide_words() {
    for size in 1..=14 {
        let expected = bitmask::count(Grid::empty(size).rows());
        with_each_simd!(check_count(size, expected));
    }
}

#[test]
fn every_key_fits_its_word_and_its_table() {
    for size in 1..=MAX_SIZE as usize {
        for (grid, _) in split::grids(Grid::empty(size)) {
            for half in [Half::Top, Half::Bottom] {
                if size <= LARGEST_NARROW_SIZE {
                    assert!(Layout::<u32>::new(&grid, half).key_bits <= 32);
                }
                assert!(Layout::<u64>::new(&grid, half).key_bits <= 48);
            }
        }
    }
}
