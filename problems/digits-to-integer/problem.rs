use crate::kit::*;

programs!(reference);

fn reference(n_str: String) -> i64 {
    n_str.bytes().fold(0, |value, digit| value * 10 + i64::from(digit - b'0'))
}
