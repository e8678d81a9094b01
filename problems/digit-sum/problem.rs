use crate::kit::*;

programs!(reference);

fn reference(n: i64) -> usize {
    n.to_string().bytes().map(|digit| usize::from(digit - b'0')).sum()
}
