use crate::kit::*;

programs!(reference);

fn reference(n: i64) -> i64 {
    n / 2 * (n / 2 + 1)
}
