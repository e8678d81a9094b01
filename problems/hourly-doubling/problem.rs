use crate::kit::*;

programs!(reference);

fn reference(n: i64, t: i64) -> i64 {
    n << t
}
