use crate::kit::*;

programs!(reference);

fn reference(array: Vec<i64>, n: i64) -> usize {
    array.into_iter().filter(|&value| value == n).count()
}
