use crate::kit::*;

programs!(reference);

fn reference(x: i64, n: i64) -> Vec<i64> {
    (1..=n).map(|times| times * x).collect()
}
