use crate::kit::*;

programs!(reference);

fn reference(m: i64, n: i64) -> i64 {
    m * n - 1
}
