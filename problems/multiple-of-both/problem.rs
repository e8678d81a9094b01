use crate::kit::*;

programs!(reference);

fn reference(number: i64, n: i64, m: i64) -> i64 {
    i64::from(number % (n * m / gcd(n, m)) == 0)
}
