use crate::kit::*;

programs!(reference);

fn reference(a: Vec<i64>, b: Vec<i64>) -> i64 {
    sorted(a).iter().zip(sorted(b).iter().rev()).map(|(a, b)| a * b).sum()
}
