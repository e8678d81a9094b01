//! The solver, as its users see it.

mod boards;
#[cfg(feature = "cli")]
mod cli;
mod completions;
mod estimate;
mod interrupt;
mod published;
mod records;
mod recount;
mod samples;

use proptest::test_runner::{Config, RngSeed};
use solver::{Count, Puzzle, Strategy};

/// OEIS A000170, from n = 1.
const SOLUTIONS: [u64; 27] = [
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
    314666222712,
    2691008701644,
    24233937684440,
    227514171973736,
    2207893435808352,
    22317699616364044,
    234907967154122528,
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
