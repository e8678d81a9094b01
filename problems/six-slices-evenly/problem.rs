use crate::kit::*;

programs!(reference);

fn reference(n: i64) -> i64 {
    n / gcd(n, 6)
}
