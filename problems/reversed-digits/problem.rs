use crate::kit::*;

programs!(reference);

fn reference(n: i64) -> Vec<i64> {
    n.to_string().bytes().rev().map(|digit| i64::from(digit - b'0')).collect()
}
