use crate::kit::*;

programs!(reference);

fn reference(n: i64) -> i64 {
    n.to_string().bytes().map(|digit| i64::from(digit - b'0')).sum()
}
