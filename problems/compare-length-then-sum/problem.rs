use crate::kit::*;

programs!(reference);

fn reference(arr1: Vec<i64>, arr2: Vec<i64>) -> i64 {
    let key = |arr: &[i64]| (arr.len(), arr.iter().sum::<i64>());
    key(&arr1).cmp(&key(&arr2)) as i64
}
