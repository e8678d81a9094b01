use crate::kit::*;

programs!(reference);

fn reference(array: Vec<i64>, n: i64) -> i64 {
    array.into_iter().min_by_key(|&value| (value.abs_diff(n), value)).unwrap_or_default()
}
