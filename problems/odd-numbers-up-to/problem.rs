use crate::kit::*;

programs!(reference);

fn reference(n: i64) -> Vec<i64> {
    (1..=n).filter(|number| number % 2 == 1).collect()
}
