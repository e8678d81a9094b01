use crate::kit::*;

programs!(reference);

fn reference(n: i64) -> Vec<i64> {
    (1..=n).filter(|divisor| n % divisor == 0).collect()
}
