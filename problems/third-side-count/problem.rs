use crate::kit::*;

programs!(reference);

fn reference([a, b]: [i64; 2]) -> i64 {
    2 * a.min(b) - 1
}
