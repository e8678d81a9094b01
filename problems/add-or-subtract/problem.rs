use crate::kit::*;

programs!(reference);

fn reference(a: i64, b: i64, flag: bool) -> i64 {
    if flag { a + b } else { a - b }
}
