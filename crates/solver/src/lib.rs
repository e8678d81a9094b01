//! Counts the ways to place n queens on an n × n board so that none attacks another.
//!
//! ```
//! assert_eq!(solver::solution(8), 92);
//! assert_eq!(solver::count(12)?, 14_200);
//! # Ok::<(), solver::Error>(())
//! ```
//!
//! A [`Puzzle`] can also ask for completions of given queens, or for solutions up to symmetry.
//! It lists its [`Board`]s, and a [`Count`] counts them: on several threads, with a checkpoint,
//! or one [`Shard`] at a time for [`merge`] to add up and a [`Recount`] to check. An [`Estimator`]
//! predicts a count and its cost, and [`trace()`] shows the steps of a textbook strategy.
//!
//! ```
//! use solver::{Count, Puzzle};
//!
//! let puzzle = Puzzle::with_queens(8, ["b4".parse()?])?;
//! assert_eq!(puzzle.boards().count(), 8);
//! assert_eq!(Count::new(puzzle).run()?.total(), Some(8));
//! # Ok::<(), solver::Error>(())
//! ```

#![warn(unreachable_pub)]

mod bits;
mod boards;
mod checkpoint;
mod count;
mod error;
mod estimate;
mod grid;
mod halves;
mod memory;
mod merge;
mod pool;
mod puzzle;
mod record;
mod recount;
mod run;
mod shard;
mod simd;
mod square;
mod strategy;
mod symmetry;
mod task;
mod textbook;
mod trace;

pub use boards::Board;
pub use count::{Count, Progress};
pub use error::Error;
pub use estimate::{Estimate, Estimator, Interval};
pub use merge::merge;
pub use puzzle::Puzzle;
pub use record::Record;
pub use recount::{Recount, Recounted};
pub use run::{Interrupter, Run};
pub use shard::Shard;
pub use square::Square;
pub use strategy::Strategy;
pub use textbook::lines::Line;
pub use trace::{MAX_TRACE_SIZE, Obstacle, Step, trace};

/// The largest board size.
pub const MAX_SIZE: u32 = 28;

/// The number of solutions for `n` queens, with the signature that Programmers asks for.
///
/// # Panics
///
/// If `n` is outside `1..=18`: beyond that the answer does not fit an `i32`. See [`count`].
pub fn solution(n: i32) -> i32 {
    assert!((1..=18).contains(&n), "n must be from 1 to 18, not {n}");
    let total = count(n.unsigned_abs()).expect("the size was checked");
    i32::try_from(total).expect("the count fits up to n = 18")
}

/// The number of solutions for `n` queens. Large boards are counted on every core.
///
/// # Errors
///
/// If `n` is 0 or above [`MAX_SIZE`].
pub fn count(n: u32) -> Result<u64, Error> {
    let record = Count::new(Puzzle::new(n)?).run()?;
    Ok(record.total().expect("the count was not sharded"))
}
