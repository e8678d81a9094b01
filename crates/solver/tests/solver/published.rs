//! Every way of counting against the published counts.

use std::ops::RangeInclusive;
use std::panic;

use solver::{Count, Error, MAX_SIZE, Puzzle, Shard, Strategy};

use crate::{UNIQUE_SOLUTIONS, published, total};

fn check(strategy: Strategy, sizes: RangeInclusive<u32>) {
    for n in sizes {
        assert_eq!(total(&Puzzle::new(n).unwrap(), strategy), published(n), "{strategy}, n = {n}");
    }
}

#[test]
fn every_strategy_on_small_boards() {
    for &strategy in Strategy::ALL {
        check(strategy, 1..=12);
    }
}

#[test]
fn both_code_paths_on_larger_boards() {
    check(Strategy::Halves, 13..=18);
    check(Strategy::Portable, 13..=17);
}

#[test]
#[ignore = "takes a few minutes"]
fn the_largest_boards() {
    check(Strategy::Halves, 19..=21);
}

#[test]
fn unique_counts() {
    for (n, expected) in (1..).zip(UNIQUE_SOLUTIONS) {
        assert_eq!(total(&Puzzle::unique(n).unwrap(), Strategy::Halves), expected, "n = {n}");
    }
}

#[test]
fn any_number_of_threads() {
    for threads in [1, 2, 7] {
        let count = Count::new(Puzzle::new(15).unwrap()).threads(threads.try_into().unwrap());
        assert_eq!(count.run().unwrap().total(), Some(published(15)));
    }
}

#[test]
fn the_least_memory_changes_no_record() {
    for (n, shards) in [(18, 50), (19, 500), (20, 5000), (21, 100_000)] {
        let count = Count::new(Puzzle::new(n).unwrap()).shard(Shard::new(1, shards).unwrap());
        assert_eq!(count.clone().memory(8 << 20).run().unwrap(), count.run().unwrap());
    }
}

#[test]
fn progress_rises_one_task_at_a_time() {
    let mut seen = Vec::new();
    Count::new(Puzzle::new(15).unwrap()).run_with_progress(|progress| seen.push(progress)).unwrap();
    assert!(seen.iter().map(|progress| progress.done).eq(0..=seen[0].total));
}

#[test]
fn solution_answers_or_panics() {
    for n in 1..=14 {
        assert_eq!(solver::solution(n) as u64, published(n as u32));
    }
    for n in [i32::MIN, -1, 0, 19, i32::MAX] {
        assert!(panic::catch_unwind(|| solver::solution(n)).is_err(), "n = {n}");
    }
}

#[test]
fn count_refuses_other_sizes() {
    for n in [0, MAX_SIZE + 1, u32::MAX] {
        assert!(matches!(solver::count(n), Err(Error::Size(size)) if size == n));
    }
}
