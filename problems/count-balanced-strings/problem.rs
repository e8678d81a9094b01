use crate::kit::*;

programs!(reference);

/// The Catalan number.
fn reference(n: i64) -> i64 {
    (0..n).fold(1, |count, pairs| count * (4 * pairs + 2) / (pairs + 2))
}
