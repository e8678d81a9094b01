use crate::kit::*;

programs!(reference);

fn reference(a: i64, b: i64) -> i64 {
    let joined = a * 10_i64.pow(b.ilog10() + 1) + b;
    joined.max(2 * a * b)
}
