use crate::kit::*;

programs!(reference);

fn reference(mut arr: Vec<i64>) -> Vec<i64> {
    arr.dedup();
    arr
}
