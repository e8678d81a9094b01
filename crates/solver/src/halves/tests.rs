//! What the published counts do not reach: every instruction set and budget, and the largest boards.

use fastrand::Rng;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::geometry::{Half, Layout};
use super::join::{Joiner, Width, room_for};
use super::keys::{List, Size};
use super::pairs::Pairs;
use super::plain::backtrack;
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
        #[cfg(target_arch = "aarch64")]
        $check(crate::simd::Neon::detect().unwrap(), $($argument),*);
    };
}

/// Some words, and how many of the first ones tie.
type Words = (Vec<u64>, usize);

/// The join of two lists, with `room` words for its splits.
fn joined<W: Width>(simd: impl Simd, lists: &[Words; 2], live: u64, room: usize) -> Option<Pairs> {
    // The slack is not zero, so that counting it would show.
    let mut buffers = lists
        .each_ref()
        .map(|(words, _)| Vec::from_iter(words.iter().chain(&[1; 16]).copied().map(W::truncate)));
    let [first, second] = &mut buffers;
    let lists = [(first, &lists[0]), (second, &lists[1])].map(|(buffer, (words, tied))| {
        List::claim(buffer, Size { len: words.len(), tied: *tied }).unwrap().0
    });
    Joiner::new(simd, Budget::LEAST).join(lists, W::truncate(live), &mut vec![W::ALL; room])
}

fn check_join(simd: impl Simd, lists: &[Words; 2], live: u64, expected: Pairs) {
    let words = lists[0].0.len() + lists[1].0.len();
    let join = if live >> 32 == 0 { joined::<u32> } else { joined::<u64> };
    assert_eq!(join(simd, lists, live, 8 * room_for(words)), Some(expected));
    assert!(join(simd, lists, live, words / 2).is_none_or(|pairs| pairs == expected));
}

/// Words with about a quarter of their bits set.
fn words(most: usize) -> impl Strategy<Value = Words> {
    let words = vec(any::<(u64, u64)>().prop_map(|(a, b)| a & b), 0..most);
    (words, prop_oneof![Just(0), 0..40usize, 0..most]).prop_map(|(words, tied)| {
        let tied = tied.min(words.len());
        (words, tied)
    })
}

proptest! {
    #![proptest_config(Config { cases: 150, rng_seed: RngSeed::Fixed(8), failure_persistence: None, ..Config::default() })]

    #[test]
    fn a_join_equals_testing_every_pair(
        lists in [prop_oneof![words(40), words(2500)].boxed(), words(7000).boxed()],
        bits in 0..=54u32,
        dead in any::<[u64; 3]>(),
    ) {
        let live = ((1 << bits) - 1) & !(dead[0] & dead[1] & dead[2]);
        let [(keys, tied_keys), (queries, tied_queries)] = &lists;
        let count = |keys: &[u64], queries: &[u64]| -> u64 {
            keys.iter().map(|key| queries.iter().filter(|&query| key & query & live == 0).count() as u64).sum()
        };
        let lower = count(&keys[*tied_keys..], &queries[*tied_queries..]);
        let expected = Pairs { lower, tied: count(keys, queries) - lower };
        with_each_simd!(check_join(&lists, live, expected));
    }
}

/// So little that small boards are counted in parts.
const TINY: Budget = Budget(48 << 10);

fn check_cuts(simd: impl Simd, size: usize, expected: &[u64]) {
    for (budget, step) in [(Budget::DEFAULT, 1), (TINY, 1 + expected.len() / 20)] {
        let mut narrow = Counter::<_, u32>::new(simd, size, budget);
        let mut wide = Counter::<_, u64>::new(simd, size, budget);
        for (cut, &expected) in cuts(Grid::empty(size)).zip(expected).step_by(step) {
            assert_eq!([narrow.count(&cut), wide.count(&cut)], [expected; 2], "{cut:?}");
        }
    }
}

#[test]
fn cuts_equal_backtracking_with_any_instruction_set_width_and_budget() {
    for size in 1..=14 {
        let expected = Vec::from_iter(cuts(Grid::empty(size)).map(|cut| backtrack(&cut)));
        assert_eq!(
            expected.iter().sum::<u64>(),
            bitmask::count(Grid::empty(size).rows(), &mut |_| {})
        );
        with_each_simd!(check_cuts(size, &expected));
    }
    let mut counter = Counter::<_, u32>::new(Portable, 14, TINY);
    let refused = cuts(Grid::empty(14)).filter(|cut| counter.try_count(cut).is_err());
    assert!(refused.count() > 200, "too few cuts are counted in parts");
}

#[test]
fn every_key_fits_its_word() {
    for size in 1..=MAX_SIZE as usize {
        for (grid, _) in split::grids(Grid::empty(size)) {
            for half in Half::BOTH {
                if size <= LARGEST_NARROW_SIZE {
                    assert_eq!(Layout::<u32>::new(&grid, &grid, half).columns.len(), size);
                }
                assert_eq!(Layout::<u64>::new(&grid, &grid, half).columns.len(), size);
            }
        }
    }
}

fn check_part(simd: impl Simd, part: &Cut, expected: u64) {
    for budget in [Budget::LEAST, Budget::DEFAULT] {
        let mut counter = Counter::<_, u64>::new(simd, part.grid.size(), budget);
        assert_eq!(counter.count(part), expected, "{part:?}");
    }
}

/// Checks random parts of random cuts, in which `free_rows` rows are left to fill.
fn check_the_largest_boards(parts: usize, free_rows: usize) {
    let mut rng = Rng::with_seed(8);
    for size in [27, 28] {
        let (urn, mut checked, mut solutions) = (Urn::new(Grid::empty(size)), 0, 0);
        while checked < parts {
            let mut halves = Half::BOTH.into_iter().cycle().take(size / 2 * 2 - free_rows);
            let cut = urn.cut(&mut rng).0;
            let Some(part) = halves.try_fold(cut, |cut, half| rng.choice(cut.parts(half))) else {
                continue;
            };
            let expected = backtrack(&part);
            assert_eq!(recount(&part), expected, "{part:?}");
            with_each_simd!(check_part(&part, expected));
            checked += usize::from(expected > 0);
            solutions += expected;
        }
        println!("n = {size}: {checked} parts agree, and stand for {solutions} solutions");
    }
}

#[test]
fn small_parts_of_the_largest_boards_equal_backtracking() {
    check_the_largest_boards(2, 21);
}

#[test]
#[ignore = "takes a few minutes"]
fn large_parts_of_the_largest_boards_equal_backtracking() {
    check_the_largest_boards(12, 23);
}
