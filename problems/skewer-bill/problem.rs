use crate::kit::*;

programs!(reference, validator);

fn reference(n: i64, k: i64) -> i64 {
    12_000 * n + 2_000 * k - 2_000 * (n / 10)
}

fn validator(n: i64, k: i64) -> bool {
    k >= n / 10
}
