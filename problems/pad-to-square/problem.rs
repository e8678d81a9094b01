use crate::kit::*;

programs!(reference);

fn reference(mut arr: Vec<Vec<i64>>) -> Vec<Vec<i64>> {
    let side = arr.len().max(arr[0].len());
    arr.resize(side, Vec::new());
    arr.iter_mut().for_each(|row| row.resize(side, 0));
    arr
}
