//! The solver, as its users see it.

mod boards;
#[cfg(feature = "cli")]
mod cli;
mod completions;
mod interrupt;
mod published;
mod records;
mod samples;

use proptest::test_runner::{Config, RngSeed};
use solver::{Count, Puzzle, Strategy};

/// OEIS A000170, from n = 1.
const SOLUTIONS: [u64; 20] = [
    1,
    0,
    0,
    2,
    10,
    4,
    40,
    92,
    352,
    724,
    2680,
    14200,
    73712,
    365596,
    2279184,
    14772512,
    95815104,
    666090624,
    4968057848,
    39029188884,
];

/// OEIS A002562, from n = 1.
const UNIQUE_SOLUTIONS: [u64; 18] =
    [1, 0, 0, 1, 2, 1, 6, 12, 46, 92, 341, 1787, 9233, 45752, 285053, 1846955, 11977939, 83263591];

fn published(n: u32) -> u64 {
    SOLUTIONS[n as usize - 1]
}

fn total(puzzle: &Puzzle, strategy: Strategy) -> u64 {
    let record = Count::new(puzzle.clone()).strategy(strategy).run().unwrap();
    record.total().unwrap()
}

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(8), failure_persistence: None, ..Config::default() }
}
