use crate::kit::*;

programs!(reference);

fn reference(num: i64, n: i64) -> i64 {
    i64::from(num % n == 0)
}
