//! What every problem.rs may use.
//!
//! A problem's programs are plain functions, named for their roles and listed in `programs!`:
//!
//! | Function | Takes | Returns |
//! |---|---|---|
//! | `reference` | the arguments | the answer; for a task on standard input, what is printed |
//! | `generator` | `rng: Rng, size: usize, shape: String` | the arguments, as a tuple |
//! | `validator` | the arguments, already within the bounds | `bool` |
//! | `checker` | the arguments, the reference's answer and the solution's | `bool` |

mod clock;
mod convert;
mod grid;
mod groups;
mod numbers;

pub(crate) use std::cmp::Reverse;
pub(crate) use std::collections::{BTreeMap, BTreeSet, BinaryHeap, VecDeque};

pub(crate) use clock::{clock, minutes};
pub(crate) use convert::call;
pub(crate) use grid::{Cell, cells_of, distances, maze, neighbours};
pub(crate) use groups::Groups;
pub(crate) use judge_model::random::Rng;
pub(crate) use numbers::{gcd, is_prime, sieve};

pub(crate) const LOWER: &str = "abcdefghijklmnopqrstuvwxyz";
pub(crate) const UPPER: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
pub(crate) const DIGITS: &str = "0123456789";

macro_rules! programs {
    ($($role:ident),+) => {
        pub(crate) const PROGRAMS: &[(&str, crate::Program)] =
            &[$((stringify!($role), |arguments| call($role, arguments))),+];
    };
}
pub(crate) use programs;

/// How often each item occurs. The map is ordered, so that cases are the same on every run.
pub(crate) fn tally<T: Ord>(items: impl IntoIterator<Item = T>) -> BTreeMap<T, usize> {
    let mut counts = BTreeMap::new();
    items.into_iter().for_each(|item| *counts.entry(item).or_default() += 1);
    counts
}

pub(crate) fn sorted<T: Ord>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut items: Vec<T> = items.into_iter().collect();
    items.sort_unstable();
    items
}

pub(crate) fn all_distinct<T: Ord>(items: impl IntoIterator<Item = T>) -> bool {
    sorted(items).windows(2).all(|pair| pair[0] != pair[1])
}
