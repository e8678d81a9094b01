use crate::kit::*;

programs!(reference);

fn reference(n: i64) -> i64 {
    (2..n).find(|x| n % x == 1).expect("n - 1 leaves 1")
}
