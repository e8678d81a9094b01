use crate::kit::*;

programs!(reference);

fn reference(n: i64) -> Vec<i64> {
    (2..=n).filter(|&divisor| n % divisor == 0 && is_prime(divisor)).collect()
}
