use crate::kit::*;

programs!(reference);

fn reference(arr: Vec<i64>, k: i64) -> Vec<i64> {
    arr.iter().map(|x| if k % 2 == 1 { x * k } else { x + k }).collect()
}
