use crate::kit::*;

programs!(reference);

fn reference(a: i64, b: i64) -> i64 {
    match a % 2 + b % 2 {
        2 => a * a + b * b,
        1 => 2 * (a + b),
        _ => (a - b).abs(),
    }
}
