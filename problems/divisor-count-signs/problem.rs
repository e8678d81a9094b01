use crate::kit::*;

programs!(reference);

fn reference(left: i64, right: i64) -> i64 {
    let divisors = |n: i64| (1..=n).filter(|divisor| n % divisor == 0).count();
    (left..=right).map(|n| [n, -n][divisors(n) % 2]).sum()
}
