use crate::kit::*;

programs!(reference);

fn reference(num_str: String) -> i64 {
    num_str.bytes().map(|digit| i64::from(digit - b'0')).sum()
}
