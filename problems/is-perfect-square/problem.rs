use crate::kit::*;

programs!(reference);

fn reference(n: i64) -> i64 {
    if n.isqrt().pow(2) == n { 1 } else { 2 }
}
