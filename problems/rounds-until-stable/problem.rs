use crate::kit::*;

programs!(reference);

fn reference(arr: Vec<i64>) -> i64 {
    arr.into_iter().map(changes).max().unwrap_or_default()
}

fn changes(value: i64) -> i64 {
    match (value, value % 2) {
        (50.., 0) => 1 + changes(value / 2),
        (..50, 1) => 1 + changes(2 * value + 1),
        _ => 0,
    }
}
