use crate::kit::*;

programs!(reference);

fn reference(n: i64) -> usize {
    (1..=n).filter(|a| n % a == 0).count()
}
