use crate::kit::*;

programs!(reference);

fn reference(n: i64, k: i64) -> Vec<i64> {
    (1..=n / k).map(|times| times * k).collect()
}
