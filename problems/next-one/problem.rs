use crate::kit::*;

programs!(reference);

fn reference(arr: Vec<i64>, idx: usize) -> i64 {
    (idx..arr.len()).find(|&index| arr[index] == 1).map_or(-1, |index| index as i64)
}
