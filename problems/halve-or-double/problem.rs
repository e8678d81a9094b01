use crate::kit::*;

programs!(reference);

fn reference(arr: Vec<i64>) -> Vec<i64> {
    let change = |value: i64| match (value, value % 2) {
        (50.., 0) => value / 2,
        (..50, 1) => value * 2,
        _ => value,
    };
    arr.into_iter().map(change).collect()
}
