use crate::kit::*;

programs!(reference);

fn reference(a: i64, b: i64) -> i64 {
    (a + b) * ((a - b).abs() + 1) / 2
}
