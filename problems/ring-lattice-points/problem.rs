use crate::kit::*;

programs!(reference);

/// The points, other than the origin, whose squared distance from it is at most `square`.
fn within(square: i64) -> i64 {
    4 * (0..=square.isqrt()).map(|x| (square - x * x).isqrt()).sum::<i64>()
}

fn reference(r1: i64, r2: i64) -> i64 {
    within(r2 * r2) - within(r1 * r1 - 1)
}
